//go:build !unix && !windows

package dedicated

// Other systems have no terminals.

func inForeground(int) bool { return true }

func obeysEscapes(int) bool { return false }
