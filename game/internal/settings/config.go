package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// Config ties settings to the file that stores them. Only what changes through its methods is saved: a value from a flag,
// a script or a server is written to [Settings] directly, and lasts until the program ends.
type Config struct {
	Settings *Settings
	File     userdir.File // the zero one keeps changes in memory
	Skipped  []error      // one for each line whose key is unknown
	Empty    bool         // the file is missing, or assigns nothing
}

// LoadConfig reads a config file over the defaults. A missing file counts as an empty one.
//
// The Config is usable even beside an error, which names each faulty line. A refused value leaves its default in place, and
// a file whose syntax is broken leaves them all. Such a file is never written to.
func LoadConfig(file userdir.File) (*Config, error) {
	c := &Config{Settings: Defaults(), File: file}
	text, err := c.read()
	if err != nil {
		return c, err
	}
	assignments, err := keyfile.Parse(bytes.NewReader(text))
	if err != nil {
		if bytes.Contains(bytes.ToLower(text), []byte("pass")) { // the word at fault may be a password
			cause, _, _ := strings.Cut(err.Error(), " near ")
			err = errors.New(cause)
		}
		return c, fmt.Errorf("%s: %w", file, err)
	}
	c.Empty = len(assignments) == 0
	var refused []error
	for _, assignment := range assignments {
		err := c.apply(assignment)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s: line %d: %w", file, assignment.Line, err)
		if errors.Is(err, ErrUnknownKey) {
			c.Skipped = append(c.Skipped, err)
		} else {
			refused = append(refused, err)
		}
	}
	c.Settings.Keys.giveWay(func(setting string) bool {
		return slices.ContainsFunc(assignments, func(a keyfile.Assignment) bool { return strings.EqualFold(a.Key, setting) })
	})
	return c, errors.Join(refused...)
}

func (c *Config) apply(assignment keyfile.Assignment) error {
	setting, err := c.Settings.Lookup(assignment.Key)
	if err != nil {
		return err
	}
	if assignment.Kind == keyfile.Compound {
		return fmt.Errorf("the value of %s must be a number, true, false or text in quotes", setting.Key)
	}
	return setting.Set(assignment.Text)
}

func (c *Config) read() ([]byte, error) {
	file, err := c.File.Open()
	if errors.Is(err, fs.ErrNotExist) || c.File.IsZero() {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := keyfile.ReadText(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	return text, nil
}

// Set changes one setting from text, and saves it.
func (c *Config) Set(key, value string) error {
	setting, err := c.Settings.Lookup(key)
	if err != nil {
		return err
	}
	if err := setting.Set(value); err != nil {
		return err
	}
	return c.Save(setting)
}

// Update lets change write to the settings' fields, and saves those that it changed. A value out of range is taken back
// and reported. If saving fails, the changes still hold until the program ends.
func (c *Config) Update(change func(*Settings)) error {
	before := c.Settings.Clone().All()
	change(c.Settings)
	var changed []Setting
	var failures []error
	for i, setting := range c.Settings.All() {
		old := before[i].Value()
		if setting.Value() == old {
			continue
		}
		if err := setting.Set(setting.Value()); err != nil {
			failures = append(failures, err, setting.Set(old))
		} else {
			changed = append(changed, setting)
		}
	}
	return errors.Join(append(failures, c.Save(changed...))...)
}

// Save writes the current values of some settings into the file as it now is, and keeps everything else in it.
func (c *Config) Save(settings ...Setting) error {
	if c.File.IsZero() || len(settings) == 0 {
		return nil
	}
	text, err := c.read()
	if err != nil {
		return err
	}
	for _, setting := range settings {
		if text, err = withValue(text, setting); err != nil {
			return fmt.Errorf("settings not saved: %s: %w", c.File, err)
		}
	}
	return c.File.WritePrivate(text)
}

// withValue edits the line that counts for a setting, however that line spells the key.
func withValue(text []byte, setting Setting) ([]byte, error) {
	assignments, err := keyfile.Parse(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	key := setting.Key
	for _, assignment := range slices.Backward(assignments) {
		if strings.EqualFold(assignment.Key, key) {
			key = assignment.Key
			break
		}
	}
	literal := setting.Value()
	if setting.Kind == Text {
		literal = keyfile.Quote(literal)
	}
	return keyfile.Update(text, key, literal)
}
