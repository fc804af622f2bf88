// Package ban keeps the addresses that a server refuses.
//
// The file has an address or a network such as 192.0.2.0/24 on each line. Whatever follows a # is a note.
package ban

import (
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
	"github.com/panzer8/panzer8/game/internal/userdir"
)

// List is a ban file. The zero value is an empty list that is kept in memory only.
type List struct {
	file    userdir.File
	lines   []line
	unsaved []line // bans that hold although the file lacks them
}

type line struct {
	text    string
	network netip.Prefix // invalid on a line that bans nobody
}

// Read reads a ban file. A missing file is an empty list, and the zero one keeps the list in memory.
func Read(file userdir.File) (*List, error) {
	list := &List{file: file}
	return list, list.Reload()
}

// Reload reads the file again. After an error the list is as it was.
func (l *List) Reload() error {
	if l.file.IsZero() {
		return nil
	}
	file, err := l.file.Open()
	if errors.Is(err, fs.ErrNotExist) {
		l.adopt(nil)
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	contents, err := keyfile.ReadText(file)
	if err != nil {
		return fmt.Errorf("%s: %w", l.file, err)
	}
	var lines []line
	for text := range strings.Lines(string(contents)) {
		next := line{text: strings.TrimRight(text, "\r\n")}
		if address, _, _ := strings.Cut(text, "#"); strings.TrimSpace(address) != "" {
			if next.network, err = Parse(address); err != nil {
				return fmt.Errorf("%s: line %d: %w", l.file, len(lines)+1, err)
			}
		}
		lines = append(lines, next)
	}
	l.adopt(lines)
	return nil
}

func (l *List) adopt(saved []line) {
	l.lines = saved
	for _, ban := range l.unsaved {
		if l.find(ban.network) < 0 {
			l.lines = append(l.lines, ban)
		}
	}
}

// Parse reads a network, or an address as [Of] takes it.
func Parse(text string) (netip.Prefix, error) {
	text = strings.TrimSpace(text)
	if address, err := netip.ParseAddr(text); err == nil {
		return Of(address), nil
	}
	network, err := netip.ParsePrefix(text)
	if err != nil {
		return network, fmt.Errorf("%.60q is neither an IP address nor a network", text)
	}
	if network = network.Masked(); network.Addr().Is4In6() { // as ::ffff:192.0.2.0/120
		return netip.PrefixFrom(network.Addr().Unmap(), network.Bits()-96), nil
	}
	return network, nil
}

// Of returns what to ban to be rid of an address: an IPv4 address itself, or the /64 of an IPv6 one.
func Of(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}

// Holds reports whether an address is banned.
func (l *List) Holds(address netip.Addr) bool {
	return slices.ContainsFunc(l.lines, func(ban line) bool { return ban.network.Contains(address.Unmap().WithZone("")) })
}

// Lines returns the lines that ban somebody.
func (l *List) Lines() []string {
	var lines []string
	for _, ban := range l.lines {
		if ban.network.IsValid() {
			lines = append(lines, ban.text)
		}
	}
	return lines
}

// Add bans a network. The ban holds even if saving it fails, and is then saved with the next change.
func (l *List) Add(network netip.Prefix, note string) error {
	ban := line{fmt.Sprintf("%s # %q", network, note), network}
	l.unsaved = append(l.unsaved, ban)
	l.adopt(l.lines)
	return l.change(func() error { return nil })
}

// Remove lifts a ban.
func (l *List) Remove(network netip.Prefix) error {
	return l.change(func() error {
		if l.find(network) < 0 {
			return fmt.Errorf("%s is not in the list of bans", network)
		}
		lifted := func(ban line) bool { return ban.network == network }
		l.lines, l.unsaved = slices.DeleteFunc(l.lines, lifted), slices.DeleteFunc(l.unsaved, lifted)
		return nil
	})
}

// change edits and saves the list as the file now has it, since people and other servers write to that too.
func (l *List) change(edit func() error) error {
	unlock, err := l.file.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if err := l.Reload(); err != nil {
		return err
	}
	if err := edit(); err != nil {
		return err
	}
	if err := l.save(); err != nil {
		return err
	}
	l.unsaved = nil
	return nil
}

func (l *List) find(network netip.Prefix) int {
	return slices.IndexFunc(l.lines, func(ban line) bool { return ban.network == network })
}

func (l *List) save() error {
	if l.file.IsZero() {
		return nil
	}
	var contents []byte
	for _, ban := range l.lines {
		contents = fmt.Appendln(contents, ban.text)
	}
	return l.file.WritePrivate(contents)
}
