package slide_test

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"testing"
)

// A condition may declare names, or set and test err. Any other change belongs on a line of its own.
func TestNoConditionHasASideEffect(t *testing.T) {
	eachSourceFile(t, func(_ string, files *token.FileSet, file *ast.File) {
		for node := range ast.Preorder(file) {
			var init ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				if test := types.ExprString(node.Cond); test != "err != nil" {
					init = node.Init
				}
			case *ast.SwitchStmt:
				init = node.Init
			}
			if assignment, ok := init.(*ast.AssignStmt); init != nil && (!ok || assignment.Tok != token.DEFINE) {
				t.Errorf("%v: a condition has a side effect", files.Position(init.Pos()))
			}
		}
	})
}

func TestNoStructEmbedsTwoOthers(t *testing.T) {
	eachSourceFile(t, func(_ string, files *token.FileSet, file *ast.File) {
		for node := range ast.Preorder(file) {
			if s, ok := node.(*ast.StructType); ok {
				embedded := slices.DeleteFunc(slices.Clone(s.Fields.List), func(field *ast.Field) bool { return field.Names != nil })
				if len(embedded) > 1 {
					t.Errorf("%v: a struct embeds %d others", files.Position(s.Pos()), len(embedded))
				}
			}
		}
	})
}
