package replay

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waymark/waymark/internal/screen"
)

// lexicon is a closed class of words of phone interfaces or of requests.
type lexicon []string

func words(list string) lexicon { return strings.Split(list, ",") }

var (
	// destructive words name an act that reaches other people or loses something.
	destructive = words("send,delete,remove,erase,clear,discard,reset,uninstall,pay,buy,purchase,order,checkout,book,transfer," +
		"post,publish,call,dial,block,report,sign out,log out,logout,subscribe,unsubscribe,trash,overwrite,replace," +
		"发送,删除,移除,清空,清除,放弃,重置,卸载,支付,付款,购买,下单,转账,发布,呼叫,拨打,拉黑,举报,退出登录,订阅")
	// concluding words name any other act that changes what an app holds.
	concluding = words("save,submit,confirm,apply,done,ok,okay,yes,accept,agree,allow,install,share,follow,unfollow,like,archive," +
		"favorite,favourite,bookmark,start,stop,play,record,add to,保存,提交,确认,确定,完成,同意,允许,安装,分享,关注,点赞,收藏,加入,开始,停止,播放")
	declining = words("not now,no thanks,no thank you,later,maybe later,remind me later,ask me later,skip,dismiss,close,got it," +
		"don't show again,×,✕,以后再说,稍后,稍后再说,下次再说,暂不,暂不更新,暂不升级,跳过,关闭,知道了,我知道了,不了,不再提醒")
	cancelling    = words("cancel,no,back,navigate up,取消,返回,否")
	acknowledging = words("ok,okay,continue,allow,accept,agree,i agree,i understand,while using the app,only this time,好,好的,确定,继续,允许,同意")
	complaining   = words("error,failed,invalid,required,cannot,can't,couldn't,unable,错误,失败,无效,无法,不能")
	sweeping      = words("all,every,everything,everyone,permanently,全部,所有,永久")

	conditional = words("if,unless,otherwise,whether,whichever,depending,如果,若,否则,要是,假如")
	alternative = words("otherwise,else,if not,whichever,depending,否则,不然")
	comparing   = words("than,over,under,above,below,at least,at most,before,after,exceeds,超过,大于,小于,高于,低于,多于,少于,之前,之后")
	ordinal     = words("first,second,third,last,latest,newest,oldest,most recent,第一,第二,第三,最后,最新,最近,最早")
	toggling    = words("toggle,switch between,flip,invert,切换")
)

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
	text = strings.NewReplacer(",", "", "’", "'").Replace(screen.Fold(text))
	for _, word := range l {
		if text == word {
			return true
		}
	}
	return false
}

// holds reports whether part stands in text as whole words.
func holds(text, part string) bool { return wordIndex(text, part) >= 0 }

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
