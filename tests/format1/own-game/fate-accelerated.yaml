# Rolled with seed 4.
format: 1
system: fate-accelerated
name: Hugo Eze
high-concept: Retired Burglar with a Day Job
trouble: I Promised Mother
aspects: [Top of the Class (Expelled)]
approaches: {Careful: 2, Clever: 0, Flashy: 1, Forceful: 1, Quick: 3, Sneaky: 2}
stunts: [One of the Staff]
