package lua51

import (
	"errors"
	"slices"
	"strings"
)

const mostCaptures = 32

type stepKind uint8

const (
	someBytes    stepKind = iota // from least to most of a set
	openCapture                  // (
	closeCapture                 // )
	balanced                     // %bxy
	frontier                     // %f[set]
	sameAgain                    // %1
	atEnd                        // $
)

// step is one item of a pattern.
type step struct {
	kind        stepKind
	set         string // as written: x, ., %a or [...]; or the two bytes of %b
	least, most int
	lazy        bool
	capture     int
}

// capture is a piece of the subject, or for "()" a position in it.
type capture struct {
	from, to   int
	isPosition bool
}

type pattern struct {
	steps    []step
	captures []capture
	open     []int // captures, while parsing
}

func parsePattern(text string) (p pattern, err error) {
	p.steps = make([]step, 0, len(text))
	for text != "" && err == nil {
		var next step
		next, text, err = p.cutStep(text)
		p.steps = append(p.steps, next)
	}
	switch {
	case err != nil:
	case len(p.open) > 0:
		err = errors.New("unfinished capture")
	case len(p.captures) > mostCaptures:
		err = errors.New("too many captures")
	}
	return p, err
}

func (p *pattern) cutStep(text string) (next step, rest string, err error) {
	switch {
	case text == "$":
		return step{kind: atEnd}, "", nil
	case text[0] == '(':
		p.open = append(p.open, len(p.captures))
		p.captures = append(p.captures, capture{isPosition: strings.HasPrefix(text, "()")})
		return step{kind: openCapture, capture: len(p.captures) - 1}, text[1:], nil
	case text[0] == ')':
		if len(p.open) == 0 {
			return next, "", errors.New("invalid pattern capture")
		}
		last := len(p.open) - 1
		next, p.open = step{kind: closeCapture, capture: p.open[last]}, p.open[:last]
		return next, text[1:], nil
	case strings.HasPrefix(text, "%b"):
		if len(text) < len("%bxy") {
			return next, "", errors.New("unbalanced pattern")
		}
		return step{kind: balanced, set: text[2:4]}, text[4:], nil
	case strings.HasPrefix(text, "%f"):
		if !strings.HasPrefix(text, "%f[") {
			return next, "", errors.New("missing '[' after '%f' in pattern")
		}
		next.kind = frontier
		next.set, rest, err = cutSet(text[2:])
		return next, rest, err
	case text[0] == '%' && len(text) > 1 && inClass(text[1], 'd'):
		number := int(text[1]) - '1'
		if number < 0 || number >= len(p.captures) || slices.Contains(p.open, number) {
			return next, "", errors.New("invalid capture index")
		}
		return step{kind: sameAgain, capture: number}, text[2:], nil
	}
	return cutRepetition(text)
}

func cutRepetition(text string) (next step, rest string, err error) {
	const unlimited = 1 << 29
	next.least, next.most = 1, 1
	if next.set, rest, err = cutSet(text); rest == "" {
		return next, rest, err
	}
	switch rest[0] {
	case '?':
		next.least = 0
	case '+':
		next.most = unlimited
	case '*', '-':
		next.least, next.most, next.lazy = 0, unlimited, rest[0] == '-'
	default:
		return next, rest, nil
	}
	return next, rest[1:], nil
}

func cutSet(text string) (set, rest string, err error) {
	switch text[0] {
	case '%':
		if len(text) == 1 {
			return "", "", errors.New("malformed pattern (ends with '%')")
		}
		return text[:2], text[2:], nil
	case '[':
		first := len(text) - len(strings.TrimPrefix(text[1:], "^"))
		for i := first; i < len(text); i++ {
			if text[i] == '%' {
				i++
			} else if text[i] == ']' && i > first {
				return text[:i+1], text[i+1:], nil
			}
		}
		return "", "", errors.New("malformed pattern (missing ']')")
	}
	return text[:1], text[1:], nil
}

func inSet(c byte, set string) bool {
	switch set[0] {
	case '.':
		return true
	case '%':
		return inClass(c, set[1])
	case '[':
		members, negated := strings.CutPrefix(set[1:len(set)-1], "^")
		return isMember(c, members) != negated
	}
	return c == set[0]
}

func isMember(c byte, members string) (found bool) {
	for members != "" && !found {
		switch {
		case members[0] == '%' && len(members) > 1:
			found, members = inClass(c, members[1]), members[2:]
		case len(members) > 2 && members[1] == '-':
			found, members = members[0] <= c && c <= members[2], members[3:]
		default:
			found, members = c == members[0], members[1:]
		}
	}
	return found
}

// inClass reports whether a byte matches a percent sign and the given class. A capital stands for the opposite class.
func inClass(c, class byte) bool {
	const lowerCase = 'a' - 'A'
	letter, digit := (c|lowerCase)-'a' < 26, c-'0' < 10
	var in bool
	switch class | lowerCase {
	case 'a':
		in = letter
	case 'c':
		in = c < ' ' || c == 0x7F
	case 'd':
		in = digit
	case 'l':
		in = letter && c >= 'a'
	case 'p':
		in = c > ' ' && c < 0x7F && !letter && !digit
	case 's':
		in = c == ' ' || c >= '\t' && c <= '\r'
	case 'u':
		in = letter && c < 'a'
	case 'w':
		in = letter || digit
	case 'x':
		in = digit || (c|lowerCase)-'a' < 6
	case 'z':
		in = c == 0
	default:
		return c == class
	}
	return in == (class >= 'a')
}
