# Only Yarn reads this. The grader starts programs from its packages, so they must be real files.
nodeLinker: node-modules
