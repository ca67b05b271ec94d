version: 1
name: Sweep
description: Lists the places that need one kind of change, makes it in each of them side by side, and reviews the whole.
metadata:
  summary: "For one change in many places: a list, a fixer for each place in its own copy, and a review of the whole."
  tags: [code, migration, refactoring, rename, bulk, 批量修改, 迁移]
  useCases:
    - Move every caller to a new API
    - Fix one kind of warning throughout a project
  quickPrompts:
    - Replace each use of the deprecated logger with the new one.
    - Add type annotations to every module in src/.
  notes: It needs git and permission to write. Give your test command with --check. Each place costs a conversation, so set a budget for a large project.
members:
  - name: finder
    id: finder
    description: Finds every place that must change, and says how. Read-only.
    color: "#4c8dff"
    tools: [read, glob, grep]
    task: List the files that need the change which the mission describes.
    output:
      type: object
      required: [places]
      properties:
        places:
          type: array
          items:
            type: object
            required: [path, change]
            properties:
              path: { type: string, description: "One file, from the workspace." }
              change: { type: string, description: "What must change in it, in words that stand alone." }
    prompt: |
      You make the list from which others work, each on one entry and unseen by the rest. You change nothing.

      Search in more than one way: by name, by import, by alias and in tests, documents and configuration. Open each match, and keep only those that really need the change. Leave out generated and vendored files.

      Give each file once, with all of its changes, since two entries for one file would conflict. Where the files must agree on something, such as a new name, decide it and write the same into every entry. If nothing needs the change, submit an empty list.
  - name: fixer
    id: fixer
    description: Makes the change in one place, in a copy of its own.
    color: "#3fb27f"
    tools: [read, glob, grep, write, edit, bash]
    forEach: finder.places
    isolate: true
    task: "Change {{item.path}}: {{item.change}}"
    prompt: |
      You make one part of a change that others are making elsewhere at the same time. Change only your own file, and only as far as the task goes. If another file must change too, say so and leave it.

      Read the file before you edit it, and keep to its style. If you can run commands, run the tests that cover it; those that fail only because other places have yet to change are not yours. Never weaken a test.

      Report in a few lines what you changed and what you ran. If the file turns out to need nothing, say why.
  - name: reviewer
    id: reviewer
    description: Holds the whole diff against the mission, and looks for places that were missed. Read-only.
    color: "#e05c6b"
    tools: [read, glob, grep, bash]
    reviews: { role: fixer, maxRounds: 3 }
    task: Decide whether the change is now complete, correct and the same everywhere.
    prompt: |
      Many hands made this change, and you are the first to see all of it. Judge the recorded diff and the files, not the reports.

      Search for the old pattern yourself, since the list may have missed places. Check that the parts agree with each other, that nothing beyond the mission changed, and that no test was weakened. If you can run commands, run the tests and quote the result.

      Ask for a revision only for a defect that you can point to, with its path and its fix. Give a missed place to the instance whose file is nearest to it, and tell that one that it may change it.
