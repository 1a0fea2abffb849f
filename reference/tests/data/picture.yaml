# The model's side of the session in the README's picture.
format: 1
replies:
  - say: "`median` takes the upper of the two middle values. It should take **their mean**."
    call:
      - tool: edit
        args:
          path: stats.py
          old_string: "return ordered[middle]"
          new_string: "return (ordered[middle] + ordered[~middle]) / 2"
      - tool: bash
        args: {command: python3 -m unittest -v}
  - say: |
      ## Fixed

      | List | Before | Now |
      |---|--:|--:|
      | `[3, 1, 2]` | 2 | 2.0 |
      | `[4, 1, 3, 2]` | 3 | 2.5 |

      - Both tests pass.
      - `~middle` counts from the end, so an odd list sees *no change* in value.
