package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Difficulty is how well a bot plays. The manual and the flags call it the bot's level.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
	Expert
)

// DifficultyNames returns the difficulties' names, from Easy up.
func DifficultyNames() []string { return []string{"easy", "normal", "hard", "expert"} }

// DifficultyChoices is the names, as a message lists them.
const DifficultyChoices = "easy, normal, hard or expert"

// Valid reports whether d is one of the difficulties.
func (d Difficulty) Valid() bool { return d <= Expert }

func (d Difficulty) String() string { return DifficultyNames()[d] }

// ParseDifficulty returns the difficulty of a name, in any letter case.
func ParseDifficulty(name string) (Difficulty, error) {
	i := slices.Index(DifficultyNames(), strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return 0, fmt.Errorf("%q is no bot level: choose %s", name, DifficultyChoices)
	}
	return Difficulty(i), nil
}

// ParseBots reads a number of normal bots, such as "3", or a list of difficulties, such as "hard,easy".
func ParseBots(text string) ([]Difficulty, error) {
	if count, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		if count < 0 || count > MostPlayers {
			return nil, fmt.Errorf("%d bots: the number must be 0 to %d", count, MostPlayers)
		}
		return slices.Repeat([]Difficulty{Normal}, count), nil
	}
	var bots []Difficulty
	for name := range strings.SplitSeq(text, ",") {
		difficulty, err := ParseDifficulty(name)
		if err != nil {
			return nil, err
		}
		bots = append(bots, difficulty)
	}
	return bots, nil
}
