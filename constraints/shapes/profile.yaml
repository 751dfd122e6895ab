# The schema of a profile.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1]}
  consumer: {required: true, $kind: text}
  severity: {$kind: mapping, $forElem: {$kind: text, $oneOf: [error, warning, note]}}
  thresholds: {$kind: mapping, $forElem: {$kind: mapping, $forElem: {$kind: number, $min: 0}}}
  refuses: &effects {$kind: mapping, $forElem: {$kind: text}}
  drops: *effects
  changes: *effects
