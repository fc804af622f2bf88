package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// program is all that a program's help says.
type program struct {
	Name     string
	Commands []*command // the program itself, and then its commands, depth first
}

// command is one page of help.
type command struct {
	Words     []string // that lead to it: none for the program itself
	Usage     string
	About     []string // paragraphs
	Arguments []item
	Flags     []flag // without those that it inherits
	Children  []*command
	inherited []flag
}

type item struct{ Term, Help string }

type flag struct {
	item
	Group       string // the heading that it stands under
	Short, Long string // without dashes
	TakesValue  bool
}

// Root returns the page of the program itself.
func (p *program) Root() *command { return p.Commands[0] }

// Section returns the part of the manual that the program belongs in: games have their own.
func (p *program) Section() int {
	if p.Name == "panzer8" {
		return 6
	}
	return 1
}

// Word returns the command's own name.
func (c *command) Word() string { return c.Words[len(c.Words)-1] }

// AllFlags returns every flag that the command takes.
func (c *command) AllFlags() []flag { return slices.Concat(c.inherited, c.Flags) }

// Summary returns the first sentence about the command.
func (c *command) Summary() string {
	sentence, _, _ := strings.Cut(strings.Join(c.About, " "), ". ")
	return strings.TrimSuffix(sentence, ".")
}

// helpSource returns the unwrapped help for the command that some words lead to.
type helpSource func(words []string) (string, error)

func describe(name string, helpFor helpSource) (*program, error) {
	p := &program{Name: name}
	return p, p.visit(&command{}, helpFor)
}

func (p *program) visit(c *command, helpFor helpSource) error {
	help, err := helpFor(slices.Clone(c.Words))
	if err != nil {
		return err
	}
	if !strings.HasPrefix(help, "Usage: ") {
		return fmt.Errorf("%s: its help does not begin with a usage line", p.Name)
	}
	c.read(help)
	p.Commands = append(p.Commands, c)
	for _, child := range c.Children {
		child.inherited = c.AllFlags()
		if err := p.visit(child, helpFor); err != nil {
			return err
		}
	}
	return nil
}

// read takes in a page of kong's help: a usage line, paragraphs, and headings over indented rows of two columns.
func (c *command) read(help string) {
	lines := strings.Split(help, "\n")
	c.Usage = strings.TrimPrefix(lines[0], "Usage: ")
	heading := ""
	for i, line := range lines[1:] {
		term, text, _ := strings.Cut(strings.TrimSpace(line), "  ")
		row := item{term, strings.TrimSpace(text)}
		switch {
		case line == "" || strings.HasPrefix(line, `Run "`):
		case !strings.HasPrefix(line, " "):
			if i+2 < len(lines) && strings.HasPrefix(lines[i+2], " ") {
				heading = strings.TrimSuffix(line, ":")
			} else {
				c.About = append(c.About, line)
			}
		case heading == "Commands":
			c.addChild(row)
		case heading == "Arguments":
			c.Arguments = append(c.Arguments, row)
		default:
			c.addFlag(heading, row)
		}
	}
}

// addChild notes the next word of a row, since kong lists the commands of commands too.
func (c *command) addChild(row item) {
	words := strings.Fields(row.Term)[:len(c.Words)+1]
	if !slices.ContainsFunc(c.Children, func(child *command) bool { return slices.Equal(child.Words, words) }) {
		c.Children = append(c.Children, &command{Words: words})
	}
}

func (c *command) addFlag(group string, row item) {
	parts := regexp.MustCompile(`^(?:-(\w), )?--(?:\[no-\])?([\w-]+)(=?)`).FindStringSubmatch(row.Term)
	if parts != nil && !slices.ContainsFunc(c.inherited, func(f flag) bool { return f.Long == parts[2] }) {
		c.Flags = append(c.Flags, flag{item: row, Group: group, Short: parts[1], Long: parts[2], TakesValue: parts[3] != ""})
	}
}
