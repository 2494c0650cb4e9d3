package api_test

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// threeMoves is solved by sliding 4, 7 and 8.
const threeMoves = "#/play?board=1+2+3/0+5+6/4+7+8"

// reloadGame loads the page afresh, and waits for its board.
func (p *tab) reloadGame() {
	p.t.Helper()
	p.reload()
	p.waitText("#play-board-words", " by ")
}

func (p *tab) waitMoves(count int) {
	p.t.Helper()
	p.wait(fmt.Sprintf(`%s?.textContent === "%d"`, query("#play-moves"), count))
}

func (p *tab) usePicture() {
	p.t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 60, 40))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i%60*3 + i/60)
	}
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		p.t.Fatal(err)
	}
	path := filepath.Join(p.t.TempDir(), "picture.png")
	if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#play-picture-file"), []string{path}))
	p.wait(query("#play-board .whole-picture"))
}

func TestPageGameIsGraded(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4,7,5,5")
	p.waitMoves(4)
	p.press(kb.ArrowLeft)
	p.waitText("#play-message", "Solved in 5 moves. The shortest way takes 3.")
	p.waitText("#play-shortest", "3")
	p.press(kb.ArrowRight)
	p.clickCell("#play-board", 2, 1)
	p.waitMoves(5)

	p.click("#play-review")
	p.click("#play-mistakes li button")
	p.waitMoves(2)
	p.waitText("#play-message", "Slide 8 left.")
	p.click("#play-resume")
	p.waitText("#play-message", "Solved in 5 moves.")
}

func TestPageGameKeepsAGoalThatWasNotDealt(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4,7")
	p.waitMoves(2)
	p.set("#play-goal", "custom")
	p.set("#play-goal-board", "1 2/0 3")
	p.wait(`location.hash.includes("own=1+2/0+3")`)
	p.reload()
	p.waitMoves(2)
	p.wait(query("#play-goal-board") + `.value === "1 2/0 3"`)
}

func TestPageGameIsNeverLost(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4,7")
	p.waitMoves(2)
	p.set("#play-width", "4")
	evaluate[chromedp.Void](p, query("#play-level")+".focus()")
	p.set("#play-level", "easy")
	p.press("h" + kb.ArrowRight) // the keys are the board's again
	p.waitRows("#play-board", "1 2 3/4 5 6/blank 7 8")
	p.wait(query("#play-level") + `.value === "easy"`)
	p.press("uur")
	p.waitMoves(2)

	for _, button := range []string{"#play-shuffle", "#play-restart", "#play-walls"} {
		for _, back := range []string{"history.back()", query("#play-resume") + ".click()"} {
			p.click(button)
			p.waitMoves(0)
			p.waitText("#play-resume", "Back to your game of 2 moves")
			evaluate[chromedp.Void](p, back)
			p.waitMoves(2)
			p.waitRows("#play-board", "1 2 3/4 5 6/7 blank 8")
		}
	}
	p.click("#play-walls")
	p.waitMoves(0)
	p.click("#play-walls") // Done, with nothing changed
	p.waitMoves(2)
}

func TestPageGameKeepsWallsAndOwnGoal(t *testing.T) {
	p := openTab(t, "#/play?board=1+2+3/4+%3D+5/6+0+7")
	p.waitText("#play-board-words", "wall")
	p.set("#play-goal", "custom")
	p.wait(query("#play-goal-board") + `.value === "1 2 3/4 = 5/6 7 0"`)
	p.set("#play-goal-board", "3 2/1 0")
	p.waitText("#play-note", "The walls that you drew are kept")
	p.click("#play-shuffle")
	p.waitRows("#play-goal-preview", "3 2/1 blank")

	p.set("#play-goal", "last")
	p.set("#play-width", "4")
	p.waitText("#play-note", "kept for 3x3")
	p.set("#play-width", "3")
	p.click("#play-shuffle")
	p.waitRows("#play-goal-preview", "1 2 3/4 wall 5/6 7 blank")
	p.set("#play-goal", "custom")
	p.wait(query("#play-goal-board") + `.value === "3 2/1 0"`)
}

func TestPageGamePlaysPatterns(t *testing.T) {
	p := openTab(t, "#/play?board=B+A+A/0+A+C&goal=A+A+%3F/B+%3F+%3F&level=easy")
	p.waitRows("#play-board", "B A A/blank A C")
	const colours = `new Set([...document.querySelectorAll("#play-board .tile")].filter((tile) => tile.textContent === "A")
		.map((tile) => tile.style.getPropertyValue("--colour"))).size`
	if got := evaluate[int](p, colours); got != 1 {
		t.Errorf("tiles that look alike have %d colours", got)
	}
	p.wait(query("#play-goal-preview .tiles") + `.textContent === "AA?B??"`)
	p.press(kb.ArrowDown + kb.ArrowLeft)
	p = p.followOwnLink()
	p.waitRows("#play-board", "A blank A/B A C")
	p.press(kb.ArrowUp)
	p.waitText("#play-message", "Solved in 3 moves. No way is shorter.")
	p.click("#play-review")
	p.wait(query("#play-mistakes p:not(.muted, .notice)"))
	p.click("#play-shuffle")
	p.waitMoves(0)
	p.press("h")
	p.waitText("#play-message", "Slide ")
}

func TestPageGameShowsTheWholePictureAfterReload(t *testing.T) {
	var large []string
	for tile := 1; tile < 17*17-1; tile++ {
		large = append(large, fmt.Sprint(tile))
	}
	for _, board := range []string{"1+2+3/4+%3D+5/6+0+7", "17x17:" + strings.Join(large, "+") + "+0+288"} {
		p := openTab(t, "#/play?board="+board)
		p.waitText("#play-board-words", " by ")
		p.usePicture()
		p.reloadGame()
		opacity := "getComputedStyle(" + query("#play-board .whole-picture") + ").opacity"
		p.wait(query("#play-board .whole-picture") + " && " + opacity + ` === "0"`)
		p.press(kb.ArrowLeft)
		p.wait(opacity + ` === "1"`)
		p.click("#play-picture-remove")
		p.wait("!" + query("#play-board .whole-picture"))
	}
}

func TestPageGameAddressKeepsUp(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4"+strings.Repeat(",7", 400))
	p.waitMoves(401)
	evaluate[chromedp.Void](p, `for (let i = 0; i < 400; i++) dispatchEvent(new KeyboardEvent("keydown", {key: "u"}))`)
	p.waitMoves(1)
	p.wait(`location.hash.includes("&moves=4&")`)
}

func TestPageGameReportsADamagedLink(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4,3,8")
	p.waitText("#play-message", "This link is damaged: move 2 of 3 cannot be played")
	p.waitMoves(1)
	p.wait(`location.hash.endsWith("moves=4,3,8")`)

	p = openTab(t, "#/play?board=1+2+3/0+5+6/4+7")
	p.waitText("#play-message", "Press Shuffle for a new game.")
	p.click("#play-shuffle")
	p.waitText("#play-board-words", "4 by 4.")
	evaluate[chromedp.Void](p, "history.back()")
	p.waitText("#play-message", "Press Shuffle for a new game.")
}

func TestPageGameHoldsStillOnAPhone(t *testing.T) {
	for _, width := range []int64{320, 390} {
		p := openTab(t, threeMoves+"&moves=4"+strings.Repeat(",7", 998), chromedp.EmulateViewport(width, 600))
		p.waitMoves(999)
		const places = `JSON.stringify(["#play-board", "#play-undo", "#play-restart"].map((selector) => {
			const {x, y} = document.querySelector(selector).getBoundingClientRect();
			return [x, y + scrollY, document.documentElement.scrollWidth > innerWidth];
		}))`
		before := evaluate[string](p, places)
		p.click("#play-count")
		p.waitText("#play-left", "2")
		for _, step := range [][2]string{{kb.ArrowLeft + "h", "Slide 8 left"}, {kb.ArrowLeft, "The shortest way takes 3"}} {
			p.press(step[0])
			p.waitText("#play-message", step[1])
			if after := evaluate[string](p, places); after != before || strings.Contains(after, "true") {
				t.Errorf("at %d px, %s became %s", width, before, after)
			}
		}
		p.waitText(".play-score", "Solved in1,001Shortest")
		p.wait(query(".play-score") + ".getBoundingClientRect().bottom < " + query("#play-board") + ".getBoundingClientRect().top")
	}
}

func TestPageGameOutlastsAReloadWhileWallsAreEdited(t *testing.T) {
	p := openTab(t, threeMoves+"&moves=4,7")
	p.waitMoves(2)
	p.click("#play-walls")
	p.waitText("#play-walls", "Done")
	p.reload()
	p.waitMoves(2)
}
