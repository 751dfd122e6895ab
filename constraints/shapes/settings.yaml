# The shape of kinelint.yaml.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1], $message: "A later version needs a later kinelint."}
  select: &names {$kind: [text, list], $forElem: {$kind: text}}
  ignore: *names
  strict: {default: false}
  profile: {$kind: text}
  constraints: *names
  sensors: *names
  chassis: *names
  exclude: *names
  baseline: {$kind: text}
  severity: {$kind: mapping, $forElem: {$kind: text, $oneOf: [error, warning, note]}}
  thresholds: {$kind: mapping, $forElem: {$kind: mapping, $forElem: {$kind: number, $min: 0}}}
  packages: {$kind: mapping, $forElem: {$kind: text}}
  xacro_args: &arguments {$kind: mapping, $forElem: {$kind: [text, number, boolean]}}
  variants: {$kind: mapping, $forElem: {$kind: list, $forElem: *arguments}}
  waivers:
    $kind: list
    $forElem:
      $closed: true
      rule: {required: true, $kind: text}
      place: {required: true, $kind: [text, number]}
      reason: {required: true, $kind: text, $pattern: '(?s).*\S.*', $message: "Say why the finding is acceptable."}
      model: {$kind: [text, number]}
