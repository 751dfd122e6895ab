# The schema of a HEBI config in today's format. A violation is reported by the `hebi.*` rule for its key.
# Those rules also make the checks that involve two keys or another file.
ModelConstraints:
  $closed: true
  version: {}
  names: &names {required: true, $kind: [text, list], $length: [1, .inf], $forElem: {$kind: text, $length: [1, .inf]}}
  families: *names
  hrdf: {$kind: text}
  gains: {$kind: [text, mapping], $forElem: {$kind: text}}
  feedback_frequency: {$kind: number, $min: 0}
  command_lifetime: {$kind: number, $min: 0}
  user_data: {$kind: mapping, $severity: warning}
  plugins:
    $kind: list
    $forElem:
      $closed: true
      name: {required: true, $kind: text, $severity: warning, $message: "Code finds a plugin by its name."}
      type: {required: true, $kind: text}
      enabled: {default: true}
      ramp_time: {default: 0}
      $selection__type:
        GravityCompensationEffort:
          imu_feedback_index: &index {$kind: number, $min: 0}
          imu_frame_index: *index
          imu_rotation_offset: {$kind: list, $length: 9, $min: -.inf}  # $min: numbers only
        DynamicsCompensationEffort: {}
        EffortOffset:
          offset: {required: true, $kind: list, $forElem: {$kind: number}}
        ImpedanceController:
          gains_in_end_effector_frame: {required: true, $kind: boolean}
          ki: &six
            $kind: list
            $length: 6
            $min: -.inf
            $message: "It has six values (x, y, z and three rotations), regardless of the arm's degrees of freedom."
          i_clamp: *six
          kp: {<<: *six, required: true}
          kd: {<<: *six, required: true}
        DoubledJointMirror:
          group_family: &module {required: true, $kind: [text, list], $forElem: {$kind: text}}
          group_name: *module
          index: {<<: *index, required: true}
          mirror: {default: true}
        EndEffectorWrench: {}
        OvertorqueFaultMonitor:
          base_torque_error_limit: {required: true, $kind: number}
