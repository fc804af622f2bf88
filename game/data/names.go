package data

import (
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/filename"
)

func sameName(a, b string) bool { return filename.Fold(a) == filename.Fold(b) }

// sortNames sorts regardless of letter case.
func sortNames(names []string) {
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
}
