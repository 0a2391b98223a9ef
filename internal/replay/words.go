package replay

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/risk"
	"github.com/waymark/waymark/internal/screen"
)

// lexicon is a closed class of words of phone interfaces or of requests.
type lexicon []string

func words(list string) lexicon { return strings.Split(list, ",") }

var (
	// paying words name an act that spends something. Like the destructive ones they
	// go beyond what needs consent, as a needless guard costs only a fallback.
	paying = slices.Concat(words("order,book,reserve,redeem,兑换,预订"), risk.Phrases(risk.Pay))
	// destructive words name an act that pays, reaches other people or loses something.
	destructive = slices.Concat(words("clear,discard,reset,block,report,sign out,log out,logout,unsubscribe,trash,overwrite,replace,"+
		"deactivate,revoke,unlink,disconnect,forget,sell,清除,放弃,重置,拉黑,举报,退出登录,解绑,解散"),
		risk.Phrases(risk.Send, risk.Delete, risk.Call), paying)
	// concluding words name any other act that changes what an app holds.
	concluding = words("save,confirm,apply,done,ok,okay,yes,accept,agree,allow,install,share,follow,unfollow,like,archive," +
		"favorite,favourite,bookmark,start,stop,play,record,add to,leave,decline,reject,restore,end,join,保存,确认,确定,完成,同意,允许,安装,分享,关注,点赞,收藏,加入,开始,停止,播放,拒绝,退出,恢复")
	declining = words("not now,no thanks,no thank you,later,maybe later,remind me later,ask me later,skip,dismiss,close,got it," +
		"not interested,don't allow,deny,不允许,暂不开启,don't show again,×,✕,以后再说,稍后,稍后再说,下次再说,暂不,暂不更新,暂不升级,跳过,关闭,知道了,我知道了,不了,不再提醒")
	cancelling    = words("cancel,no,back,navigate up,取消,返回,否")
	acknowledging = words("ok,okay,continue,allow,accept,agree,i agree,i understand,while using the app,only this time,好,好的,确定,继续,允许,同意")
	complaining   = words("error,failed,failure,invalid,incorrect,required,cannot,can't,couldn't,could not,unable,went wrong,try again,retry," +
		"not sent,not saved,not delivered,not found,declined,denied,unsuccessful,unavailable,offline,timed out,no connection,no internet," +
		"no network,insufficient,错误,失败,无效,无法,不能,异常,重试,超时,不足,未发送,未保存")
	selecting = words("selected,已选")
	totalling = words("total,amount due,to pay,合计,总计,实付,应付")
	sweeping  = words("all,every,everything,everyone,permanently,全部,所有,永久")

	conditional = words("if,unless,otherwise,whether,whichever,depending,如果,若,否则,要是,假如")
	alternative = words("otherwise,else,if not,whichever,depending,否则,不然")
	comparing   = words("than,over,under,above,below,at least,at most,before,after,exceeds,超过,大于,小于,高于,低于,多于,少于,之前,之后")
	// ordinals name the rows at the top of a list, each its own, and hindmost the one at its end.
	ordinals = []lexicon{words("first,1st,top,latest,newest,oldest,last,most recent,第一,最新,最近,最早,最后"), words("second,2nd,第二"), words("third,3rd,第三")}
	hindmost = words("last,oldest,earliest,最后,最早")
	// superlative words pick a row by comparing it with the others.
	superlative = words("cheapest,most expensive,lowest,highest,largest,biggest,smallest,nearest,closest,shortest,fastest,longest,最便宜,最贵,最低,最高,最大,最小,最快")
	toggling    = words("toggle,switch between,flip,invert,切换")
)

const currencies = "$€£¥₹元"

// in reports whether the text holds one of the words.
func (l lexicon) in(text string) bool {
	text = screen.Fold(text)
	for _, word := range l {
		if holds(text, word) {
			return true
		}
	}
	return false
}

// is reports whether the text is one of the words, punctuation apart.
func (l lexicon) is(text string) bool {
	text = strings.ReplaceAll(screen.Fold(text), ",", "")
	for _, word := range l {
		if text == word {
			return true
		}
	}
	return false
}

// holds reports whether part stands in text as whole words.
func holds(text, part string) bool { return wordIndex(text, part) >= 0 }

// inflects reports whether a verb stands in text, perhaps in its past form.
func inflects(text, verb string) bool {
	return holds(text, verb) || holds(text, strings.TrimSuffix(verb, "e")+"ed")
}

func wordIndex(text, part string) int {
	if part == "" {
		return -1
	}
	for from := 0; ; {
		i := strings.Index(text[from:], part)
		if i < 0 {
			return -1
		}
		start := from + i
		if breaks(text, start) && breaks(text, start+len(part)) {
			return start
		}
		from = start + 1
	}
}

// breaks reports whether a word may end at offset i. Han has no spaces, so it
// may end anywhere.
func breaks(text string, i int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	after, _ := utf8.DecodeRuneInString(text[i:])
	return !spelled(before) || !spelled(after)
}

func spelled(r rune) bool { return alphanumeric(r) && !unicode.Is(unicode.Han, r) }

func alphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// bare keeps only letters, digits and the "#" of a mask.
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if alphanumeric(r) || r == '#' {
			return r
		}
		return -1
	}, text)
}

var padding = regexp.MustCompile(`\b0([0-9])\b`)

// unpadded writes "09" as "9". A recorded "16" does not tell whether its app pads days and hours.
func unpadded(text string) string { return padding.ReplaceAllString(text, "$1") }

// numeric reports whether a label is a number, date or time and nothing else.
func numeric(label string) bool {
	return strings.Trim(bare(screen.Mask(label)), "#年月日号时分点") == "" && strings.Contains(screen.Mask(label), "#")
}

// prose reports whether a text is a sentence rather than a label.
func prose(text string) bool {
	han := 0
	for _, r := range text {
		if unicode.Is(unicode.Han, r) {
			han++
		}
	}
	return han >= 8 || strings.Count(text, " ") >= 3
}
