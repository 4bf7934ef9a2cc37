"""Everything in rea that runs: images, computers, replay, the witness and solve loops."""
