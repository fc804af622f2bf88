package lua51

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const spaces = " \t\n\v\f\r"

// parseNumber reads a number as C's strtod does. Unlike Go, C allows no underscores, and needs no exponent in hexadecimal.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, (err == nil || errors.Is(err, strconv.ErrRange)) && !strings.Contains(text, "_")
}

func formatNumber(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

func (s *State) toNumber(l *lua.LState, value lua.LValue) (float64, bool) {
	if text, ok := value.(lua.LString); ok {
		s.Spend(l, 4+len(text))
		return parseNumber(string(text))
	}
	n, ok := value.(lua.LNumber)
	return float64(n), ok
}

// plainText is tostring without metamethods.
func plainText(value lua.LValue) string {
	if n, ok := value.(lua.LNumber); ok {
		return formatNumber(float64(n))
	}
	return value.String()
}

// ToString is the result of tostring.
func ToString(l *lua.LState, value lua.LValue) string {
	if method := l.GetMetaField(value, "__tostring"); method != lua.LNil {
		value = call(l, method, value)
	}
	return plainText(value)
}

// CheckString returns argument n, which is a string or a number.
func CheckString(l *lua.LState, n int) string {
	if !lua.LVCanConvToString(l.Get(n)) {
		l.TypeError(n, lua.LTString)
	}
	return plainText(l.Get(n))
}

// CheckNumber returns argument n, which is a number or a string that spells one.
func (s *State) CheckNumber(l *lua.LState, n int) float64 {
	number, ok := s.toNumber(l, l.Get(n))
	if !ok {
		l.TypeError(n, lua.LTNumber)
	}
	return number
}

// CheckInt is like [State.CheckNumber], and drops any fraction. A number beyond 2^29 counts as that, so that sums do not overflow.
func (s *State) CheckInt(l *lua.LState, n int) int {
	const most = 1 << 29
	if number := s.CheckNumber(l, n); !math.IsNaN(number) {
		return int(min(max(number, -most), most))
	}
	return -most
}

func (s *State) optInt(l *lua.LState, n, absent int) int {
	if l.Get(n) == lua.LNil {
		return absent
	}
	return s.CheckInt(l, n)
}

// toInt64 gives what x86 does for a number out of range, which Go leaves to the processor.
func toInt64(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}
