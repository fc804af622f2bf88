package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the type a setting has in the config file and in Lua.
type Kind uint8

// The kinds of setting. A list is one Text, and a choice is its Number.
const (
	Text Kind = iota
	Number
	Switch
)

// Setting is the declaration of one key, bound to the field that holds its value.
type Setting struct {
	Key     string
	Kind    Kind
	Default string
	Allowed string // the range, in words
	Help    string

	Min, Max int      // the range of a Number
	Choices  []string // the names that the value may take, if there are few
	Secret   bool     // a password, never to be listed or logged

	get func() string
	set func(text string) error
}

// Value returns the current value, as text that Set accepts.
func (s Setting) Value() string { return s.get() }

// Section returns the part of the key before the dot.
func (s Setting) Section() string {
	section, _, _ := strings.Cut(s.Key, ".")
	return section
}

// String returns the key and its value, for people to read. It gives no password away.
func (s Setting) String() string {
	if s.Secret && s.Value() != "" {
		return s.Key + " = (hidden)"
	}
	return s.Key + " = " + s.Literal(s.Value())
}

// Literal returns a value as people type it: in quotes if the setting is a Text.
func (s Setting) Literal(value string) string {
	if s.Kind == Text {
		return strconv.Quote(value)
	}
	return value
}

// Set changes the value. A refused value leaves it as it was, and the error states the allowed range.
func (s Setting) Set(text string) error {
	if s.set(text) == nil {
		return nil
	}
	if s.Secret {
		return fmt.Errorf("%s must be %s", s.Key, s.Allowed)
	}
	return fmt.Errorf("%s must be %s, not %.60q", s.Key, s.Allowed, text)
}

// Reset restores the default.
func (s Setting) Reset() {
	if err := s.Set(s.Default); err != nil {
		panic(err) // the declaration contradicts itself
	}
}

var errNotAllowed = errors.New("value not allowed")

// syntax is how values of one type are written, and which of them are allowed.
type syntax[T any] struct {
	Setting // the parts of a declaration that follow from the type
	parse   func(text string) (value T, ok bool)
	format  func(value T) string
}

func declare[T any](key string, field *T, initial T, values syntax[T], help string) Setting {
	setting := values.Setting
	setting.Key, setting.Default, setting.Help = key, values.format(initial), help
	setting.get = func() string { return values.format(*field) }
	setting.set = func(text string) error {
		value, ok := values.parse(text)
		if !ok {
			return errNotAllowed
		}
		*field = value
		return nil
	}
	return setting
}

func between(low, high int) syntax[int] {
	return syntax[int]{
		Setting: Setting{Kind: Number, Min: low, Max: high, Allowed: fmt.Sprintf("%d to %d", low, high)},
		format:  strconv.Itoa,
		parse: func(text string) (int, bool) {
			n, err := strconv.Atoi(strings.TrimSpace(text))
			return n, err == nil && low <= n && n <= high
		},
	}
}

func toggle(key string, field *bool, initial bool, help string) Setting {
	return declare(key, field, initial, syntax[bool]{
		Setting: Setting{Kind: Switch, Allowed: "true or false", Choices: []string{"true", "false"}},
		format:  strconv.FormatBool,
		parse: func(text string) (bool, bool) {
			word := strings.ToLower(strings.TrimSpace(text))
			on := slices.Contains([]string{"true", "on", "yes", "1"}, word)
			return on, on || slices.Contains([]string{"false", "off", "no", "0"}, word)
		},
	}, help)
}

// numbered is a choice stored by its number, as NetPanzer stores it. Its name is accepted too.
func numbered[T ~uint8 | ~int32](names ...string) syntax[T] {
	described := make([]string, len(names))
	for i, name := range names {
		described[i] = fmt.Sprintf("%d %s", i, name)
	}
	numbers := between(0, len(names)-1)
	return syntax[T]{
		Setting: Setting{Kind: Number, Max: numbers.Max, Choices: names, Allowed: strings.Join(described, ", ")},
		format:  func(value T) string { return strconv.Itoa(int(value)) },
		parse: func(text string) (T, bool) {
			if i := indexFold(names, text); i >= 0 {
				return T(i), true
			}
			n, ok := numbers.parse(text)
			return T(n), ok
		},
	}
}

// oneOf is a choice stored by its name.
func oneOf(names ...string) syntax[string] {
	return syntax[string]{
		Setting: Setting{Choices: names, Allowed: "one of " + strings.Join(names, ", ")},
		format:  verbatim,
		parse: func(text string) (string, bool) {
			if i := indexFold(names, text); i >= 0 {
				return names[i], true
			}
			return "", false
		},
	}
}

// line is one line of text.
func line(longest int) syntax[string] {
	return syntax[string]{
		Setting: Setting{Allowed: fmt.Sprintf("text of up to %d characters", longest)},
		format:  verbatim,
		parse: func(text string) (string, bool) {
			return text, utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, unicode.IsControl)
		},
	}
}

func password(longest int) syntax[string] {
	values := line(longest)
	values.Secret = true
	return values
}

// listOf is up to 256 items, separated by any of the given characters.
func listOf[T any](item syntax[T], separators, description string) syntax[[]T] {
	const longest = 256
	return syntax[[]T]{
		Setting: Setting{Allowed: "a comma-separated list of " + description},
		format: func(values []T) string {
			items := make([]string, len(values))
			for i, value := range values {
				items[i] = item.format(value)
			}
			return strings.Join(items, ", ")
		},
		parse: func(text string) (values []T, ok bool) {
			for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
				if field = strings.TrimSpace(field); field == "" {
					continue
				}
				value, ok := item.parse(field)
				if !ok {
					return nil, false
				}
				values = append(values, value)
			}
			return slices.Clip(values), len(values) <= longest
		},
	}
}

func names(description string) syntax[[]string] { return listOf(line(255), ",", description) }

func verbatim(text string) string { return text }

func indexFold(names []string, text string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(text)) })
}
