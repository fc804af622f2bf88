package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// ErrUnknownKey is the cause of an error about a key that names no setting.
var ErrUnknownKey = errors.New("unknown setting")

// Settings is everything a player or an admin can set. Read the fields directly. Lists are replaced, never changed in
// place, so a plain copy of the struct is independent of the original.
type Settings struct {
	Player    Player
	Video     Video
	Sound     Sound
	Interface Interface
	Radar     Radar
	Keys      Keys
	Data      Data
	Skirmish  Skirmish
	Mission   Mission
	Join      Join
	Replay    Replay
	Server    Server
	Game      Game

	bot realBot
}

// Defaults returns the settings of a fresh installation.
func Defaults() *Settings {
	s := new(Settings)
	for _, setting := range s.All() {
		setting.Reset()
	}
	return s
}

// Clone returns an independent copy.
func (s *Settings) Clone() *Settings {
	clone := *s
	return &clone
}

// All returns every setting, bound to the fields of s, section by section.
func (s *Settings) All() []Setting {
	return slices.Concat(
		s.Player.declare(), s.Video.declare(), s.Sound.declare(), s.Interface.declare(), s.Radar.declare(), s.Keys.Bindings(),
		s.Data.declare(), s.Skirmish.declare(), s.Mission.declare(), s.Join.declare(), s.Replay.declare(), s.Server.declare(),
		s.Game.declare(), s.bot.declare(),
	)
}

// Lookup finds a setting by its key, in any letter case. The error suggests the nearest key.
func (s *Settings) Lookup(key string) (Setting, error) {
	key = strings.ToLower(strings.TrimSpace(key))
	var keys []string
	for _, setting := range s.All() {
		if setting.Key == key {
			return setting, nil
		}
		keys = append(keys, setting.Key)
	}
	return Setting{}, fmt.Errorf("%w %q; did you mean %s?", ErrUnknownKey, key, Nearest(key, keys))
}

// Set changes one setting from text. A refused value leaves it as it was.
func (s *Settings) Set(key, value string) error {
	setting, err := s.Lookup(key)
	if err != nil {
		return err
	}
	return setting.Set(value)
}

// Assign applies assignments of the form KEY=VALUE, as given to --set, and stops at the first one it refuses.
func (s *Settings) Assign(assignments ...string) error {
	named := map[string]bool{}
	defer s.Keys.giveWay(func(setting string) bool { return named[setting] })
	for _, assignment := range assignments {
		key, value, found := strings.Cut(assignment, "=")
		if !found {
			return fmt.Errorf("%q is not of the form KEY=VALUE", assignment)
		}
		if err := s.Set(key, value); err != nil {
			return err
		}
		named[strings.ToLower(strings.TrimSpace(key))] = true
	}
	return nil
}

// Nearest picks the name that word was most likely meant to be. A forgotten or wrong section counts as one slip.
func Nearest(word string, names []string) string {
	const longestName = 64 // comparing costs the product of the lengths
	word = word[:min(len(word), longestName)]
	withoutSection := func(key string) string { return key[strings.IndexByte(key, '.')+1:] }
	slips := func(name string) int {
		return min(levenshtein.ComputeDistance(word, name), 1+levenshtein.ComputeDistance(withoutSection(word), withoutSection(name)))
	}
	return slices.MinFunc(names, func(a, b string) int { return slips(a) - slips(b) })
}
