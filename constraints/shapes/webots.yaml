# The schema of NAME.webots.yaml: the header of the PROTO that a robot is exported as.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1], $message: "A later version needs a later kinelint."}
  license: {$kind: text}
  license_url: {$kind: text}
  documentation_url: {$kind: text}
  keywords: {$kind: [text, list], $forElem: {$kind: text}}
  description: {$kind: text}
