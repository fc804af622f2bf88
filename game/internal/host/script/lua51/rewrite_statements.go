package lua51

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// rewriter changes a syntax tree in place. The locals that it adds have names in parentheses, which no script can spell.
type rewriter struct {
	file      string
	functions int // met so far
	err       error
}

// at gives a new node the line of the one that it stands for.
func at[Node ast.PositionHolder](origin ast.PositionHolder, node Node) Node {
	node.SetLine(origin.Line())
	return node
}

func (r *rewriter) block(statements []ast.Stmt) (rewritten []ast.Stmt) {
	for i, statement := range statements {
		if i > 0 && is[*ast.LabelStmt](statements[i-1]) && !is[*ast.LabelStmt](statement) {
			rewritten = append(rewritten, landing(statement))
		}
		rewritten = append(rewritten, r.statement(statement))
	}
	return rewritten
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		r.expressions(s.Exprs)
		// The compiler takes "local f = function" for "local function f", the only kind that has a last line.
		if len(s.Exprs) == 1 && is[*ast.FunctionExpr](s.Exprs[0]) && s.LastLine() == 0 {
			s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
		}
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.FuncDefStmt:
		r.expression(s.Func)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.expression(s.Condition)
		s.Then = r.block(s.Then)
		s.Else = r.block(s.Else)
	case *ast.GotoStmt:
		return closingUpvalues(s) // on its own, it closes those of the whole function
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		before := r.functions
		if statement = r.loop(s); r.functions > before {
			return closingUpvalues(statement) // a break does not close those of the blocks that it leaves
		}
	}
	return statement
}

func is[Node any](node ast.PositionHolder) bool {
	_, ok := node.(Node)
	return ok
}

// assignment first puts all that it evaluates into new locals, since the compiler would overwrite a local that is still to be read.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	r.expressions(s.Lhs)
	r.expressions(s.Rhs)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && (is[*ast.AttrGetExpr](s.Lhs[0]) || writesOnce(s.Rhs[0])) {
		return assign(s.Lhs[0], s.Rhs[0])
	}
	evaluation := at(s, &ast.LocalAssignStmt{})
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			evaluation.Exprs = append(evaluation.Exprs, field.Object)
			if field.Object = declare(evaluation); !is[*ast.StringExpr](field.Key) {
				evaluation.Exprs = append(evaluation.Exprs, field.Key)
				field.Key = declare(evaluation)
			}
		}
	}
	evaluation.Exprs = append(evaluation.Exprs, s.Rhs...)
	var stores []ast.Stmt
	for _, target := range s.Lhs {
		stores = append(stores, assign(target, declare(evaluation)))
	}
	slices.Reverse(stores) // as Lua does
	return do(slices.Insert(stores, 0, ast.Stmt(evaluation))...)
}

// writesOnce reports whether an expression leaves its destination alone until its last instruction.
func writesOnce(e ast.Expr) bool {
	switch e.(type) {
	case ast.ConstExpr, *ast.IdentExpr, *ast.AttrGetExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryNotOpExpr:
		return true
	}
	return false
}

// assign leaves a variable or a named field to the interpreter. A computed key can make a table grow without bounds.
func assign(target, value ast.Expr) ast.Stmt {
	if field, ok := target.(*ast.AttrGetExpr); ok && (!is[*ast.StringExpr](field.Key) || isPlainValue(field.Object)) {
		return at(target, &ast.FuncCallStmt{Expr: operate(target, opStore, field.Object, field.Key, value)})
	}
	return at(target, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

// declare adds a local to a statement, and returns it.
func declare(s *ast.LocalAssignStmt) ast.Expr {
	name := fmt.Sprintf("(%d)", len(s.Names))
	s.Names = append(s.Names, name)
	return at(s, &ast.IdentExpr{Value: name})
}

func isAddedLocal(name string) bool { return name[0] == '(' }

func do(statements ...ast.Stmt) ast.Stmt {
	block := at(statements[0], &ast.DoBlockStmt{Stmts: statements})
	block.SetLastLine(block.Line())
	return block
}

// closingUpvalues wraps a statement in a block that has an upvalue, and therefore closes its own and all inner ones on leaving:
//
//	do local x; if false then return function() return x end end; STATEMENT end
func closingUpvalues(s ast.Stmt) ast.Stmt {
	local := at(s, &ast.LocalAssignStmt{})
	returning := func(e ast.Expr) []ast.Stmt { return []ast.Stmt{at(s, &ast.ReturnStmt{Exprs: []ast.Expr{e}})} }
	closure := at(s, &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: returning(declare(local))})
	return do(local, at(s, &ast.IfStmt{Condition: at(s, &ast.FalseExpr{}), Then: returning(closure)}), s)
}

func (r *rewriter) loop(loop ast.Stmt) ast.Stmt {
	switch s := loop.(type) {
	case *ast.WhileStmt:
		// A condition may start with a jump, so this serves as a landing.
		always := at(s, &ast.RelationalOpExpr{Operator: "==", Lhs: number(s, 0), Rhs: number(s, 0)})
		s.Condition = at(s, &ast.LogicalOpExpr{Operator: "and", Lhs: always, Rhs: r.expression(s.Condition)})
		s.Stmts = r.block(s.Stmts)
	case *ast.RepeatStmt:
		s.Stmts, s.Condition = r.body(s, s.Stmts), r.expression(s.Condition)
	case *ast.NumberForStmt:
		for _, bound := range []*ast.Expr{&s.Init, &s.Limit, &s.Step} {
			if *bound = r.expression(*bound); *bound != nil && !is[*ast.NumberExpr](*bound) {
				*bound = operate(s, opBound, *bound)
			}
		}
		s.Stmts = r.block(s.Stmts)
	case *ast.GenericForStmt:
		// Given fewer than three values, the compiler takes the rest from whatever its registers last held.
		iterator := at(s, &ast.LocalAssignStmt{Exprs: r.expressions(s.Exprs)})
		s.Exprs, s.Stmts = []ast.Expr{declare(iterator), declare(iterator), declare(iterator)}, r.body(s, s.Stmts)
		return do(iterator, s)
	}
	return loop
}

func (r *rewriter) body(loop ast.Stmt, statements []ast.Stmt) []ast.Stmt {
	return slices.Insert(r.block(statements), 0, landing(loop))
}

// landing is an idle instruction for a backward jump, which the compiler misdirects if it lands on another jump.
func landing(origin ast.Stmt) ast.Stmt {
	idle := at(origin, &ast.LocalAssignStmt{})
	declare(idle)
	return do(idle)
}
