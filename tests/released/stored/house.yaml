ModelConstraints:
  joints:
    $forElem:
      limits:
        velocity: {$max: 3.5, $message: "Nothing may turn faster indoors."}
