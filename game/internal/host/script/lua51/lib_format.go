package lua51

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// directive is one %... of string.format, as C's printf has it.
type directive struct {
	flags            string
	width, precision int // the precision is -1 if absent
	verb             byte
}

func (s *State) format(l *lua.LState) int {
	const directiveCost = 12
	var result strings.Builder
	rest := CheckString(l, 1)
	for argument := 2; ; {
		literal, after, found := strings.Cut(rest, "%")
		if write(l, &result, literal); !found {
			return push(l, s.newString(l, result.String()))
		}
		s.Spend(l, directiveCost)
		if rest, found = strings.CutPrefix(after, "%"); found {
			write(l, &result, "%")
			continue
		}
		var d directive
		d, rest = cutDirective(after)
		text := s.formatArgument(l, d, argument)
		s.Spend(l, len(text)/itemsVisited)
		write(l, &result, text)
		argument++
	}
}

// cutDirective reads what follows a percent sign. A fault leaves a verb that does not exist.
func cutDirective(text string) (d directive, rest string) {
	rest = strings.TrimLeft(text, "-+ #0")
	if d.flags = text[:len(text)-len(rest)]; len(d.flags) > 5 {
		return d, rest
	}
	twoDigits := func() (n int) {
		for i := 0; i < 2 && rest != "" && inClass(rest[0], 'd'); i++ {
			n, rest = n*10+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	d.width, d.precision = twoDigits(), -1
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = twoDigits()
	}
	if rest != "" {
		d.verb, rest = rest[0], rest[1:]
	}
	return d, rest
}

func (s *State) formatArgument(l *lua.LState, d directive, n int) string {
	switch d.verb {
	case 'd', 'i':
		return d.signed(toInt64(s.CheckNumber(l, n)))
	case 'u', 'o', 'x', 'X':
		return d.unsigned(s.CheckNumber(l, n))
	case 'e', 'E', 'f', 'g', 'G':
		return d.float(s.CheckNumber(l, n))
	case 'c':
		return d.pad(string([]byte{byte(toInt64(s.CheckNumber(l, n)))}))
	case 'q':
		return quote(CheckString(l, n))
	case 's':
		text := ToString(l, l.CheckAny(n))
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad(text)
	}
	l.RaiseError("invalid format (unknown option, or width or precision too long)")
	return ""
}

func (d directive) signed(n int64) string {
	return d.integer(d.sign(n < 0), strings.TrimPrefix(strconv.FormatInt(n, 10), "-"))
}

func (d directive) unsigned(n float64) string {
	bits := uint64(toInt64(n))
	if n >= 1<<63 && n < 1<<64 {
		bits = uint64(n)
	}
	if d.verb == 'u' {
		return d.integer("", strconv.FormatUint(bits, 10))
	}
	digits, prefix := fmt.Sprintf("%"+string(d.verb), bits), ""
	switch {
	case !d.has("#"):
	case d.verb == 'o':
		digits = "0" + strings.TrimPrefix(digits, "0")
		if d.precision == 0 {
			d.precision = 1
		}
	case bits != 0:
		prefix = "0" + string(d.verb)
	}
	return d.integer(prefix, digits)
}

func (d directive) integer(prefix, digits string) string {
	least := d.precision
	if least == 0 && digits == "0" {
		digits = ""
	} else if least < 0 && d.has("0") && !d.has("-") {
		least = d.width - len(prefix)
	}
	return d.pad(prefix + strings.Repeat("0", max(0, least-len(digits))) + digits)
}

func (d directive) float(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		text := d.sign(n < 0) + formatNumber(math.Abs(n))
		if inClass(d.verb, 'u') {
			text = strings.ToUpper(text)
		}
		return d.pad(text)
	}
	if d.precision < 0 {
		d.precision = 6
	}
	return fmt.Sprintf("%"+d.flags+"*.*"+string(d.verb), d.width, d.precision, n)
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

// pad counts bytes, where fmt would count letters.
func (d directive) pad(text string) string {
	padding := strings.Repeat(" ", max(0, d.width-len(text)))
	if d.has("-") {
		return text + padding
	}
	return padding + text
}

func quote(text string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		switch c {
		case '"', '\\', '\n':
			quoted = append(quoted, '\\', c)
		case '\r':
			quoted = append(quoted, `\r`...)
		case 0:
			quoted = append(quoted, `\000`...)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
