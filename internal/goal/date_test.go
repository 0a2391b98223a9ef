package goal_test

import (
	"testing"

	"github.com/waymark/waymark/internal/goal"
)

// The 4th of March 2026 is a Wednesday.
const wednesday = "2026-03-04"

func TestDatesInAnotherSpelling(t *testing.T) {
	check(t, goal.Options{},
		record{goal: "Remind me on March 20, 2026", run: "=2026-03-20", then: wednesday, now: wednesday, want: wants{
			"Remind me on 2 April 2026":        "=2026-04-02",
			"Remind me on the 1st of May":      "=2026-05-01",
			"Remind me on Jan 3rd":             "=2026-01-03",
			"Remind me on 2027/1/9":            "=2027-01-09",
			"Remind me on 25.12.2026":          "=2026-12-25",
			"Remind me on 12/25/26":            "=2026-12-25",
			"Remind me on Friday, March 20":    "=2026-03-20",
			"Remind me today":                  "=2026-03-04",
			"Remind me tomorrow":               "=2026-03-05",
			"Remind me the day after tomorrow": "=2026-03-06",
			"Remind me on Monday":              "=2026-03-09",
			"Remind me this Friday":            "=2026-03-06",
			"Remind me next Monday":            "=2026-03-09",
			"Remind me next Wednesday":         "=2026-03-11",
			"Remind me next Friday":            "=2026-03-06",
			"Remind me on Friday next week":    "=2026-03-13",
			"Remind me in two weeks":           "=2026-03-18",
			"Remind me 30 days from today":     "=2026-04-03",
			"Remind me on 4/5/2026":            "?",
			"Remind me on February 30, 2026":   other,
			"Remind me every Friday":           other,
			"Remind me before March 20, 2026":  other,
			"Remind me tomorrow at 5pm":        other,
		}},
		record{goal: "Remind me on March 20, 2026", run: "=2026-03-20", want: wants{"Remind me tomorrow": "?", "Remind me on 2026-03-21": "=2026-03-21"}},
		record{goal: "Remind me on March 20, 2026", run: "=20/03/2026", want: wants{"Remind me on April 2, 2026": "=02/04/2026"}},
		record{goal: "Remind me on March 5, 2026", run: "=5/3/2026", want: wants{"Remind me on April 2, 2026": "=2/4/2026"}},
		record{goal: "Remind me on March 3, 2026", run: "=03/03/2026", want: wants{"Remind me on April 2, 2026": "?"}},
		record{goal: "Remind me on 2026-03-20", run: "Fri, Mar 20", now: wednesday, want: wants{"Remind me on 2026-06-01": "Mon, Jun 1"}},
		record{goal: "Find events on October 9 2023", run: "=October 9 2023", want: wants{
			"Find events on October 09 2023": "=October 09 2023", "Find events on 2023-11-02": "=2023-11-02", "Find events on Tuesday": "=Tuesday",
		}},
		record{goal: "Find events on October 9 2023", run: "=October 9 2023 @Search", now: wednesday, want: wants{"Find events tomorrow": "=tomorrow"}},
		record{goal: "Remind me on October 9 2023", run: "=October 9 2023 @Due date", now: wednesday, want: wants{
			"Remind me tomorrow": "=March 5 2026", "Remind me on 2023-11-02": "=November 2 2023", "Remind me on the Friday after next": "=the Friday after next",
		}},
		record{goal: "Remind me on 2023-10-09", run: "=2023-10-09", now: wednesday, want: wants{
			"Remind me tomorrow": "=2026-03-05", "Remind me on the Friday after next": "?",
		}},
		record{goal: "Wake me at 18:00", run: "=18:00 @HH:MM", want: wants{"Wake me at 7pm": "=19:00"}},
		record{goal: "Remind me tomorrow", run: "=2026-03-05", then: wednesday, now: "2026-12-31", want: wants{
			"Remind me tomorrow": "=2027-01-01", "Remind me on January 9": "=2027-01-09",
		}},
		record{goal: "Remind me tomorrow", run: "=2026-03-05", now: "2026-12-31", want: wants{"Remind me tomorrow": "=2027-01-01"}},
		record{goal: "Remind me tomorrow", run: "Date > 5 > OK", now: "2026-12-30", want: wants{"Remind me tomorrow": "Date > ? > OK", "Remind me on Friday": "Date > ? > OK !"}},
		record{goal: "Remind me tomorrow", run: "Date > 5 > OK", want: wants{"Remind me tomorrow": "Date > 5 > OK"}},
		record{goal: "Remind me tomorrow", run: "Tomorrow", then: wednesday, now: "2026-12-31", want: wants{"Remind me tomorrow": "Tomorrow", "Remind me today": "today"}},
		record{goal: "Show Saturday's weather", run: "SAT", want: wants{"Show Monday's weather": "MON"}},
		record{goal: "Clear the events of this Monday", run: "=Monday", want: wants{"Clear the events of this Friday": "=Friday", "Clear the events of last Friday": "? !"}},
		record{goal: "Play the song 'Yesterday'", run: "=Yesterday", then: wednesday, now: "2026-12-31", want: wants{
			"Play the song 'Help'": "=Help", "Play the song 'Yesterday'": "=Yesterday",
		}},
		record{goal: "提醒我3月20日交房租", run: "=2026年3月20日 > =交房租", then: wednesday, now: wednesday, want: wants{
			"提醒我明天买菜": "=2026年3月5日 > =买菜", "提醒我下周五开会": "=2026年3月13日 > =开会", "提醒我这周一开会": "=2026年3月2日 > =开会",
			"提醒我星期天爬山": "=2026年3月8日 > =爬山", "提醒我三天后还书": "=2026年3月7日 > =还书", "提醒我六月二十五号买礼物": "=2026年6月25日 > =买礼物",
			"提醒我十二月二十五号买礼物": "? > =买礼物",
		}},
		record{goal: "Wake me at 6:30 am", run: "=06:30", want: wants{
			"Wake me at 7pm": "=19:00", "Wake me at noon": "=12:00", "Wake me at 12:05 a.m.": "=00:05", "Wake me at half past five in the morning": "=05:30",
			"Wake me at 25:00": other,
		}},
		record{goal: "定一个下午3点的闹钟", run: "=3:00 PM", want: wants{"定一个早上七点半的闹钟": "=7:30 AM", "定一个21:05的闹钟": "=9:05 PM", "定一个晚上8点一刻的闹钟": "=8:15 PM"}},
		record{goal: "Book it for 2026-03-20 14:30", run: "=2026-03-20 14:30", now: wednesday, want: wants{"Book it for 9am tomorrow": "=2026-03-05 09:00"}},
		record{goal: "Add an event on 2023-10-15 at 15h lasting 15 mins", run: "=2023 > =10 > =15 > =15 > =15", want: wants{
			"Add an event on 2024-1-7 at 9h lasting 60 mins": "=2024 > =1 > =7 > =9 > =60",
		}},
	)
}

func TestPickers(t *testing.T) {
	check(t, goal.Options{},
		record{goal: "Add lunch on March 20", run: "Wed, Mar 4 > 20 > OK", then: wednesday, now: wednesday, want: wants{
			"Add lunch on March 27": "Wed, Mar 4 > 27 > OK", "Add lunch tomorrow": "Wed, Mar 4 > 5 > OK",
			"Add lunch on April 27": "Wed, Mar 4 > ? > OK !", "Add lunch on April 20": "Wed, Mar 4 > ? > OK !",
			"Add lunch on March 20, 2027": "Wed, Mar 4 > ? > OK !",
		}},
		record{goal: "Add lunch on March 20", run: "20 > OK", then: wednesday, now: "2026-02-10", want: wants{"Add lunch on March 20": "? > OK !"}},
		record{goal: "Add lunch on April 20", run: "Next month > 20 && 20 April 2026 > OK", then: wednesday, now: wednesday, want: wants{
			"Add lunch on April 2": "Next month > 2 && 2 April 2026 > OK", "Add lunch on March 9": "? > 9 && 9 March 2026 > OK",
		}},
		record{goal: "Add lunch on July 30", run: "30 && 30 July 2023", want: wants{"Add lunch on August 12": "12 && 12 August 2023"}},
		record{goal: "Set my birthday to May 7, 1990", run: "1990 > May > 7", want: wants{"Set my birthday to 1985-12-24": "1985 > December > 24"}},
		record{goal: "Set an alarm for 5:30 PM", run: "5 > 30 > PM > OK", want: wants{
			"Set an alarm for 9:05 AM": "9 > 05 > AM > OK", "Set an alarm for 23:45": "11 > 45 > PM > OK",
		}},
		record{goal: "Set an alarm for 5:30 PM", run: "5 > 30 > OK", want: wants{"Set an alarm for 7:15 PM": "7 > 15 > OK", "Set an alarm for 7:15 AM": "7 > 15 > OK !"}},
		record{goal: "Set an alarm for 5:30 PM", run: "17 > 30", want: wants{"Set an alarm for 7:15 AM": "7 > 15"}},
		record{goal: "Set an alarm for 9:00", run: "9", want: wants{"Set an alarm for 17:00": "17", "Set an alarm for 9:30": "9 !", "Set an alarm for 12:00": "? !"}},
		record{goal: "Set an alarm for 10:10", run: "10 > 10", want: wants{"Set an alarm for 8:45": "8 > 45"}},
		record{goal: "Meet on March 5 at 5:00 PM", run: "5 @day picker > 5 @hours", want: wants{"Meet on March 9 at 7:00 PM": "9 > 7"}},
		record{goal: "Meet on March 5 at 5:00 PM", run: "5 > 5", want: wants{"Meet on March 9 at 7:00 PM": "? > ?"}},
		record{goal: "Meet on March 5 at 5:00 PM", run: "5", want: wants{"Meet on March 9 at 9:00 PM": "? !"}},
		record{goal: "Meet at 14:00 for an hour", run: "Start > 14 > End > 15", want: wants{"Meet at 16:00 for an hour": "Start > 16 > End > ?"}},
		record{goal: "在日历里添加明天下午3点30分的日程“开会”", run: "=开会 > 5 && 2026年3月5日 > 15 > 30", then: wednesday, now: "2026-04-30", want: wants{
			"在日历里添加后天上午9点45分的日程“体检”": "=体检 > 2 && 2026年5月2日 > 9 > 45",
		}},
	)
}

func TestLabelsDerivedFromDates(t *testing.T) {
	check(t, goal.Options{},
		record{goal: "Book a room from March 10 to March 12", run: "10 > 12 > Confirm 2 nights", want: wants{
			"Book a room from March 20 to March 21": "20 > 21 > Confirm 1 night", "Book a room from March 3 to 9": "3 > 9 > Confirm 6 nights",
			"Book a room from March 30 to April 2": "30 > ? > Confirm 3 nights !",
		}},
		record{goal: "Take leave from March 6 to March 9", run: "6 > 9 > Request 2 days", want: wants{"Take leave from March 10 to March 11": "10 > 11 > ?"}},
		record{goal: "申请2026年3月10日到2026年3月11日的休假", run: "结束 && 2026年3月10日 > 11 > 共2天, 确认", want: wants{
			"申请2026年3月10日到2026年3月14日的休假": "结束 && 2026年3月10日 > 14 > 共5天, 确认",
			"申请2026年3月12日到14日的休假":        "结束 && 2026年3月10日 > 14 > 共3天, 确认 !",
		}},
		// The run left the date at its default, which was right only on that day.
		record{goal: "Log a run on 2026-03-04", run: "Save", then: wednesday, now: "2026-03-05", want: wants{
			"Log a run on 2026-03-04": "Save !", "Log a run on 2026-03-05": "Save", "Log a run today": "Save",
		}},
	)
}
