check:
  # The full image has g++.
  image: node:24
  timeout: 10 minutes
  interruptible: true
  # The job needs none of the variables, and so none of the secrets, that the rest of this file could hold.
  inherit:
    variables: false
  script:
    - npm install --ignore-scripts --no-audit --no-fund
    - npm test -- --junit dicegrade-report.xml --html dicegrade-report.html
  artifacts:
    when: always
    expire_in: 30 days
    paths:
      - dicegrade-report.html
    reports:
      junit: dicegrade-report.xml
