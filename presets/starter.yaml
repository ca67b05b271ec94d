# This project's own team. Skills go in ../skills/NAME/SKILL.md, and subagents in ../subagents/NAME.yaml.
# Nothing here grants anything: whoever runs it says what it may do, as with --allow write,shell.
version: 1
name: Project
description: Makes a change to this project, and has it reviewed.
members:
  - name: implementer
    task: Make the change that the mission asks for, with a test. Report what you changed and what you ran.
    skills: [root-cause-debugging, behaviour-testing]
    # Your test command. teamcell runs it itself, and a failure goes back to the implementer.
    # check: npm test
  - name: reviewer
    task: Hold the diff against the mission. Ask for a revision only for a defect that you can point to.
    tools: [read, glob, grep, bash]
    reviews: { role: implementer, maxRounds: 3 }
