package replay

import "log/slog"

// alarm tells of a recording's failures, from any goroutine: the log in full, and the player in a line.
type alarm struct {
	log   *slog.Logger
	lines chan<- string // optional
}

func (a alarm) raise(line string, details ...slog.Attr) {
	a.log.Warn(line, slog.GroupAttrs("", details...))
	select {
	case a.lines <- line:
	default:
	}
}

func (a alarm) notRecorded(cause error) {
	a.raise("the match is not recorded", slog.Any("error", cause))
}
