//go:build !peers

package peers

import "github.com/panzer8/panzer8/tools/p8bench/internal/contender"

// Entries returns the C libraries that this build can time: none.
func Entries() []contender.Entry { return nil }

// HeapBytes returns how much memory C has allocated: none.
func HeapBytes() int64 { return 0 }
