//go:build !linux

package script

import "time"

// threadTime makes do with the time of day.
func threadTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
