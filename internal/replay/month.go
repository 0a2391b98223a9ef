package replay

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

// maxMonthTurns bounds the paging of a date picker. A date further off is quicker set by its year.
const maxMonthTurns = 12

var (
	nextMonth     = words("next month,change to next month,下个月,下一月,下月")
	previousMonth = words("previous month,change to previous month,上个月,上一月,上月")

	year      = regexp.MustCompile(`\b(?:19|20)[0-9]{2}\b`)
	hanMonth  = regexp.MustCompile(`([0-9]{1,2}) ?月`)
	monthName = regexp.MustCompile(`\pL{3,9}`)
)

// monthOf counts the months up to the date in a folded label, which must have its year.
func monthOf(label string) (int, bool) {
	y, err := strconv.Atoi(year.FindString(label))
	if err != nil {
		return 0, false
	}
	if m := hanMonth.FindStringSubmatch(label); m != nil {
		month, _ := strconv.Atoi(m[1])
		return 12*y + month, true
	}
	for _, word := range monthName.FindAllString(label, -1) {
		for month := time.January; month <= time.December; month++ {
			if strings.HasPrefix(strings.ToLower(month.String()), word) {
				return 12*y + int(month), true
			}
		}
	}
	return 0, false
}

func turnsMonth(e *screen.Element) bool {
	return nextMonth.is(labelOf(e)) || previousMonth.is(labelOf(e))
}

// month gives the month of the date that the task picks, if the target is one.
func (q *quarry) month() (int, bool) {
	for _, p := range q.pinned {
		if month, ok := monthOf(p.label); ok {
			return month, true
		}
	}
	return 0, false
}

// shownMonth gives the month of which the screen has most days.
func shownMonth(s *screen.Screen) (int, bool) {
	const aWeek = 7
	days, most := map[int]int{}, 0
	for _, p := range s.Traits().Phrases {
		if month, ok := monthOf(p.Folded); ok {
			if days[month]++; days[month] > days[most] {
				most = month
			}
		}
	}
	return most, days[most] >= aWeek
}

// turnMonth makes p a tap that pages a date picker toward the task's date. It
// reports false when the target is no date, or the picker cannot get there.
func (l *lane) turnMonth(p *proposal, q *quarry) bool {
	now := l.t.Screen
	wanted, isDate := q.month()
	if !isDate {
		return false
	}
	shown, isPicker := shownMonth(now)
	way, distance := nextMonth, wanted-shown
	if distance < 0 {
		way, distance = previousMonth, -distance
	}
	at := slices.IndexFunc(now.Elements, func(e screen.Element) bool { return e.Kind == screen.Button && !e.Disabled && way.is(e.Label) })
	if !isPicker || at < 0 || distance == 0 || l.Scrolls+distance > maxMonthTurns || l.t.unchanged && turnsMonth(l.t.touched) {
		return false
	}
	l.Sought, l.Scrolls = p.step, l.Scrolls+1
	point := now.Elements[at].Center
	p.action, p.target, p.params = &memory.Action{Type: memory.Click, Point: &point}, &now.Elements[at], nil
	p.reason = because(ScrollToTarget, "the date is in another month of the picker")
	return true
}

// pagedToDate reports whether step i only paged toward a date of its own task.
// This task's date may be in any month, and turnMonth finds it.
func (l *lane) pagedToDate(i int) bool {
	next := i
	for next < len(l.Record.Steps) && turnsMonth(l.step(next).Target) {
		next++
	}
	if next == i || next == len(l.Record.Steps) || l.step(next).Target == nil {
		return false
	}
	q, _, known := l.quarry(next)
	_, isDate := q.month()
	return known && isDate
}
