package main

// replayFlags is the part of the command line that records and plays replays.
type replayFlags struct {
	Record string `placeholder:"FILE" help:"Record the match into this file, in any mode."`
}
