package console

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/panzer8/panzer8/game/unit"
)

// Countdown gives out lines of chat, one each second of game time. The zero value is not running.
type Countdown struct {
	lines []string  // yet to be said
	wait  unit.Tick // until the next
}

// Command returns the command that starts the countdown. Its last line ends with the given word.
func (c *Countdown) Command(lastWord string) Command {
	const longest = 20
	start := func(_ Caller, args string) error {
		number, text := SplitWord(args)
		seconds, err := strconv.Atoi(cmp.Or(number, "5"))
		if err != nil || seconds < 1 || seconds > longest {
			return fmt.Errorf("a countdown lasts 1 to %d seconds", longest)
		}
		text = fmt.Sprintf("%.100s ", cmp.Or(text, "Countdown...")) // the number must still fit into a line of chat
		var lines []string
		for left := seconds; left > 0; left-- {
			lines = append(lines, text+strconv.Itoa(left))
		}
		return c.Start(append(lines, text+lastWord)...)
	}
	return Command{Name: "countdown", Args: "[SECONDS [TEXT]]", Help: "Count down in the chat, from 5 or from up to 20", Run: start}
}

// Start begins a countdown whose first line is due at the next tick.
func (c *Countdown) Start(lines ...string) error {
	if len(c.lines) > 0 {
		return errors.New("a countdown is running already")
	}
	*c = Countdown{lines: lines}
	return nil
}

// Tick lets one tick pass, and returns the line to say in it, if one is due.
func (c *Countdown) Tick() (line string, due bool) {
	if len(c.lines) == 0 {
		return "", false
	}
	if c.wait--; c.wait > 0 {
		return "", false
	}
	line, c.lines, c.wait = c.lines[0], c.lines[1:], unit.Second
	return line, true
}
