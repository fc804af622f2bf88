package lua51

import (
	"math"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) openMath() {
	const radiansPerDegree = math.Pi / 180
	functions := Functions{
		"fmod": s.fmod, "mod": s.fmod, "modf": s.modf,
		"max": s.extreme(func(a, b float64) bool { return a > b }),
		"min": s.extreme(func(a, b float64) bool { return a < b }),
		"frexp": func(l *lua.LState) int {
			fraction, exponent := math.Frexp(s.CheckNumber(l, 1))
			return push(l, lua.LNumber(fraction), lua.LNumber(exponent))
		},
		"ldexp": func(l *lua.LState) int {
			return push(l, lua.LNumber(math.Ldexp(s.CheckNumber(l, 1), s.CheckInt(l, 2))))
		},
	}
	for name, apply := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt, "exp": math.Exp, "log": math.Log, "log10": log10,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
		"deg": func(x float64) float64 { return x / radiansPerDegree },
		"rad": func(x float64) float64 { return x * radiansPerDegree },
	} {
		functions[name] = func(l *lua.LState) int { return push(l, lua.LNumber(apply(s.CheckNumber(l, 1)))) }
	}
	for name, apply := range map[string]func(a, b float64) float64{"atan2": math.Atan2, "pow": math.Pow} {
		functions[name] = func(l *lua.LState) int { return push(l, lua.LNumber(apply(s.CheckNumber(l, 1), s.CheckNumber(l, 2)))) }
	}
	library := s.NewTable(functions)
	s.Add(library, s.randomFunctions())
	library.RawSetString("pi", lua.LNumber(math.Pi))
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	s.Globals().RawSetString("math", library)
}

// log10 is exact for a power of ten, where Go's would count three digits in 1000.
func log10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); math.Abs(whole) < 400 && math.Pow10(int(whole)) == x {
		return whole
	}
	return result
}

func (s *State) fmod(l *lua.LState) int {
	a, b := s.CheckNumber(l, 1), s.CheckNumber(l, 2)
	_, high := math.Frexp(a)
	_, low := math.Frexp(b)
	s.Spend(l, max(0, high-low)/itemsVisited) // Go divides bit by bit
	return push(l, lua.LNumber(math.Mod(a, b)))
}

func (s *State) modf(l *lua.LState) int {
	whole, fraction := math.Modf(s.CheckNumber(l, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return push(l, lua.LNumber(whole), lua.LNumber(fraction))
}

func (s *State) extreme(beats func(a, b float64) bool) lua.LGFunction {
	return func(l *lua.LState) int {
		best := s.CheckNumber(l, 1)
		for i := 2; i <= l.GetTop(); i++ {
			if n := s.CheckNumber(l, i); beats(n, best) {
				best = n
			}
		}
		return push(l, lua.LNumber(best))
	}
}

// randomFunctions have a source of their own, so that a seeded match repeats.
func (s *State) randomFunctions() Functions {
	random := rand.New(s.random)
	whole := func(l *lua.LState, n int) int64 { return toInt64(s.CheckNumber(l, n)) }
	return Functions{
		"randomseed": func(l *lua.LState) int {
			s.random.Seed(uint64(whole(l, 1)), 0)
			return 0
		},
		"random": func(l *lua.LState) int {
			if l.GetTop() == 0 {
				return push(l, lua.LNumber(random.Float64()))
			}
			if l.GetTop() > 2 {
				l.RaiseError("wrong number of arguments")
			}
			low, high := int64(1), whole(l, l.GetTop())
			if l.GetTop() == 2 {
				low = whole(l, 1)
			}
			if high < low || high-low+1 <= 0 {
				l.ArgError(l.GetTop(), "interval is empty")
			}
			return push(l, lua.LNumber(low+random.Int64N(high-low+1)))
		},
	}
}
