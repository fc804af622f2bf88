package lua51

import (
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) expressions(list []ast.Expr) []ast.Expr {
	for i, e := range list {
		list[i] = r.expression(e)
	}
	return list
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	switch e := expression.(type) {
	case *ast.NumberExpr: // the compiler reads 0010 as 8, and 1e999 as not a number
		n, ok := parseNumber(e.Value)
		if !ok && r.err == nil {
			r.err = fmt.Errorf("%s:%d: malformed number near %q", r.file, e.Line(), e.Value)
		}
		return number(e, n)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	case *ast.FuncCallExpr:
		e.Func, e.Receiver, e.Args = r.expression(e.Func), r.expression(e.Receiver), r.expressions(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		ordersStrings := e.Operator != "==" && e.Operator != "~=" && !isNumeric(e.Lhs) && !isNumeric(e.Rhs)
		if e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs); ordersStrings {
			e.Rhs = operate(e, opCompared, e.Rhs)
		}
	case *ast.ArithmeticOpExpr:
		if e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs); e.Operator == "%" {
			return operate(e, opModulo, e.Lhs, e.Rhs)
		}
	case *ast.StringConcatOpExpr:
		return operate(e, opConcat, r.expressions(concatenated(e))...)
	case *ast.UnaryLenOpExpr:
		return operate(e, opLength, r.expression(e.Expr))
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FunctionExpr:
		r.functions++
		if e.Stmts = r.block(e.Stmts); e.ParList.HasVargs {
			payment := at(e, &ast.FuncCallStmt{Expr: operate(e, opMade, at(e, &ast.IdentExpr{Value: "arg"}))})
			e.Stmts = slices.Insert(e.Stmts, 0, ast.Stmt(payment))
		}
	}
	return expression
}

func number(origin ast.PositionHolder, n float64) ast.Expr {
	return at(origin, &ast.NumberExpr{Value: strconv.FormatFloat(n, 'g', -1, 64)})
}

func isNumeric(e ast.Expr) bool { return is[*ast.NumberExpr](e) || is[*ast.UnaryLenOpExpr](e) }

// isPlainValue reports whether the compiler may fold an expression into a constant.
func isPlainValue(e ast.Expr) bool {
	return is[ast.ConstExpr](e) || is[*ast.ArithmeticOpExpr](e) || is[*ast.UnaryMinusOpExpr](e)
}

func concatenated(e ast.Expr) (operands []ast.Expr) {
	for {
		pair, ok := e.(*ast.StringConcatOpExpr)
		if !ok {
			return append(operands, e)
		}
		operands, e = append(operands, pair.Lhs), pair.Rhs
	}
}

// operate calls an operator with one value of each operand.
func operate(origin ast.PositionHolder, name operator, operands ...ast.Expr) *ast.FuncCallExpr {
	cutToOneValue(operands[len(operands)-1])
	return at(origin, &ast.FuncCallExpr{Func: at(origin, &ast.StringExpr{Value: string(name)}), Args: operands, AdjustRet: true})
}

// cutToOneValue puts parentheses around a call or "...".
func cutToOneValue(expression ast.Expr) {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
}

func isOpenEnded(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// table gives keys to the items that the compiler would misplace. It stores items in batches, and goes wrong when a key or an
// open-ended call follows a full batch, and after batch 511.
func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	mostItems, items := 511*lua.FieldsPerFlush-1, 0
	var tail ast.Expr
	for i, field := range e.Fields {
		field.Key, field.Value = r.expression(field.Key), r.expression(field.Value)
		switch {
		case field.Key != nil:
			mostItems = lua.FieldsPerFlush - 1
		case i == len(e.Fields)-1 && i >= lua.FieldsPerFlush-1 && isOpenEnded(field.Value):
			tail, e.Fields = field.Value, e.Fields[:i]
		}
	}
	for _, field := range e.Fields {
		if field.Key == nil {
			if items++; items > mostItems {
				field.Key = number(field.Value, float64(items))
			}
		}
		if tail != nil || field.Key != nil { // the compiler would make an item of a last field's value too
			cutToOneValue(field.Value)
		}
	}
	made := operate(e, opMade, e)
	if tail != nil {
		made = operate(e, opAppend, made, number(e, float64(items)))
		made.Args = append(made.Args, tail)
	}
	return made
}
