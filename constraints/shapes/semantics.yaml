# The schema of a model's annotations.
ModelConstraints:
  semantics:
    $kind: mapping
    $forElem:
      type: {required: true, $kind: text}
      link: {required: true, $kind: text}
      is_a: {$kind: list, $forElem: {$kind: text}}
      parts: {$kind: mapping, $forElem: {$kind: [text, list], $forElem: {$kind: text}}}
      fields: {$kind: mapping}
