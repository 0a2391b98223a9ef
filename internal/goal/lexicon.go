package goal

import "strings"

// The word classes of English and Chinese that goals are read with. They are
// closed classes and the verbs of user interfaces, never the words of one app.

// lexicon finds the longest of its phrases at a token.
type lexicon map[string][]phrase

type phrase struct {
	norms []string
	sense string
}

// newLexicon takes groups of phrases separated by "|". The first of a group
// names the sense of them all.
func newLexicon(groups ...string) lexicon {
	l := lexicon{}
	for _, group := range groups {
		all := strings.Split(group, "|")
		for _, s := range all {
			p := phrase{sense: all[0]}
			for _, t := range tokenize(s) {
				p.norms = append(p.norms, t.norm)
			}
			l[p.norms[0]] = append(l[p.norms[0]], p)
		}
	}
	return l
}

// at gives the sense and length of the longest phrase that begins toks[i:].
func (l lexicon) at(toks []token, i int) (sense string, n int) {
	if i < 0 || i >= len(toks) {
		return "", 0
	}
	for _, p := range l[toks[i].norm] {
		if len(p.norms) > n && begins(toks[i:], p.norms) {
			sense, n = p.sense, len(p.norms)
		}
	}
	return sense, n
}

// span gives the length of the longest phrase that begins toks[i:].
func (l lexicon) span(toks []token, i int) int {
	_, n := l.at(toks, i)
	return n
}

func (l lexicon) has(toks []token, i int) bool { return l.span(toks, i) > 0 }

// ends reports whether a phrase ends just before toks[i].
func (l lexicon) ends(toks []token, i int) bool {
	const longest = 4
	for n := 1; n <= longest && n <= i; n++ {
		if l.span(toks[:i], i-n) == n {
			return true
		}
	}
	return false
}

// within reports whether a phrase stands anywhere in toks.
func (l lexicon) within(toks []token) bool {
	for i := range toks {
		if l.has(toks, i) {
			return true
		}
	}
	return false
}

func begins(toks []token, norms []string) bool {
	if len(toks) < len(norms) {
		return false
	}
	for i, n := range norms {
		if toks[i].norm != n {
			return false
		}
	}
	return true
}

// The senses of the words that set a switch.
const (
	senseOn  = "enable"
	senseOff = "disable"
)

// senseSetting is the sense of the words that open a Chinese request with its app.
const senseSetting = "在"

var (
	// openers are courtesies that begin a clause.
	openers = newLexicon("please|pls|plz|kindly|hi|hey|hello|just|now|can you|could you|would you|will you|" +
		"i want to|i want you to|i need to|i need you to|i would like to|i would like you to|i'd like to|" +
		"i'd like you to|i wanna|help me|help me to|let's|go ahead and|try to|" +
		"请|请你|请您|请问|帮我|帮忙|帮我去|替我|为我|麻烦|麻烦你|麻烦您|劳驾|我想|我要|我想要|我需要|我希望|能不能|能否|可不可以|可以|你能|你可以|你好|您好")
	// closers are courtesies that end one.
	closers = newLexicon("please|pls|plz|for me|thanks|thank you|thx|thanks a lot|thank you very much|many thanks|if you can|" +
		"谢谢|谢谢你|谢谢您|多谢|谢了|感谢|好吗|好么|可以吗|行吗|吗|吧|呗")
	// favours are courtesies that may stand before any Chinese verb.
	favours = newLexicon("帮我|替我|帮忙|给我")
	// settings and locatives stand before and after the name of an app.
	settings  = newLexicon("在|用|使用|去|通过")
	locatives = newLexicon("里|中|上|内|里面|里边|上面")
	articles  = newLexicon("the|a|an")
	titles    = newLexicon("dr|mr|mrs|ms|prof|st|mt|no")
	// fillers soften a Chinese verb or stand for its article.
	fillers  = newLexicon("一下|一个")
	appNouns = newLexicon("app|application|应用|应用程序|软件")
	// joiners link clauses when a verb follows; sequencers always do.
	joiners    = newLexicon("and|also|next|finally|并|再|后|且|最后")
	sequencers = newLexicon("then|and then|after that|and after that|afterwards|and also|and finally|" +
		"然后|然后再|并且|接着|随后|之后再|顺便|同时")

	// verbSenses are interchangeable at the start of a clause.
	verbSenses = newLexicon(
		"create|add|make|set up|新建|创建|添加|新增|建立",
		"delete|remove|erase|删除|删掉|删去|移除",
		"open|launch|open up|go to|navigate to|visit|head to|打开|进入|启动|前往|访问",
		"search|search for|look up|look for|find|搜索|搜|搜一搜|搜搜|查找|搜寻|查询|查|查查",
		"view|see|show me|look at|查看|看看",
		"set|change|adjust|modify|update|修改|更改|调整",
		"tap|tap on|click|click on|press|点击|单击",
		"select|choose|pick|选择|选中",
		"type|enter|input|type in|输入|填写|填入",
		"buy|purchase|购买|买",
		"send|发送|发",
		"book|reserve|预订|预定|订",
		"play|播放",
		"close|关闭",
		senseOn+"|activate|turn on|switch on|toggle on|开启|启用",
		senseOff+"|deactivate|turn off|switch off|toggle off|关掉|关上|禁用|停用",
	)
	// wordSenses are interchangeable anywhere.
	wordSenses = newLexicon(
		"named|called|titled|entitled|with the name|with name|with the title|with title|名为|名叫|叫做|名字叫|名称为|名字为|名字是",
		"and|&", "to|into", "do not|don't|dont", "what is|what's", "percent|%",
		"是|为", "用|使用", "到|至", "和|与", "把|将", "设为|设置为|设置成|设成|改为|改成|调为|调成|修改为|更改为",
	)
	// units are interchangeable after a number.
	units = newLexicon("second|seconds|sec|secs|秒|秒钟", "minute|minutes|min|mins|分钟", "hour|hours|hr|hrs|小时|个小时",
		"day|days|天", "night|nights|晚", "week|weeks", "month|months", "year|years")

	verbs = newLexicon("accept|activate|add|adjust|allow|answer|append|apply|archive|attach|block|book|bookmark|browse|buy|" +
		"calculate|call|cancel|change|check|choose|clear|click|close|comment|compare|compose|confirm|connect|copy|create|crop|" +
		"deactivate|decline|delete|dial|disable|discard|disconnect|dislike|dismiss|display|download|draw|duplicate|edit|email|empty|" +
		"enable|enter|erase|exit|export|favorite|fill|filter|find|finish|follow|forward|get|give|go|hide|hit|import|input|insert|install|" +
		"invite|join|keep|launch|leave|like|list|lock|log|look|make|mark|merge|modify|move|mute|navigate|open|order|paste|pause|pay|" +
		"pick|pin|play|post|press|print|publish|purchase|put|rate|read|record|refresh|reject|remind|remove|rename|repeat|replace|reply|" +
		"report|resend|reset|resize|restart|restore|resume|return|rotate|run|save|scan|schedule|scroll|search|see|select|send|set|" +
		"share|show|shuffle|sign|skip|sort|star|start|stop|submit|subscribe|swipe|switch|sync|take|tap|tell|text|toggle|transfer|" +
		"translate|turn|type|unblock|undo|unfollow|uninstall|unlock|unmute|unpin|unsubscribe|update|upload|upvote|use|verify|view|" +
		"visit|watch|write|" +
		"打开|进入|启动|关闭|关掉|开启|启用|禁用|退出|返回|搜索|搜|查找|查询|查看|浏览|新建|创建|添加|新增|加入|加到|删除|删掉|移除|清空|清除|" +
		"修改|更改|编辑|设置|设为|改为|改成|切换|调整|重命名|移动|复制|粘贴|保存|提交|确认|确定|取消|发送|发给|发布|发消息|发短信|回复|转发|分享|" +
		"评论|点赞|收藏|关注|取关|订阅|播放|暂停|停止|下载|上传|导出|导入|安装|卸载|购买|下单|支付|付款|结算|转账|预订|预约|选择|点击|" +
		"输入|填写|拨打|打电话|导航|排序|筛选|置顶|归档|拉黑|屏蔽|举报|登录|截图|告诉|提醒|标记|撤回|把")
	// objects follow a verb, and so reveal one that the list lacks.
	objects = newLexicon("it|them|him|her|the|this|that|these|those|my|its|all")

	negations = newLexicon("not|don't|dont|never|without|except|excluding|unless|instead|but|no longer|other than|rather than|" +
		"不要|不用|不必|无需|不能|请勿|别|除了|除外|以外|而不是|不是|但是")
	// conditions put a later clause before, or in charge of, an earlier one.
	conditions = newLexicon("before|beforehand|if|only|when|until|first make|之前|先|如果|只有")
	// scopes describe or quantify things in place of naming one.
	scopes = newLexicon("all|every|each|any|both|everyone|everybody|everything|anyone|someone|whoever|whatever|whichever|" +
		"newest|oldest|latest|earliest|cheapest|nearest|closest|largest|smallest|longest|shortest|highest|lowest|" +
		"the most|most recent|the least|the first|the second|the third|the last|the next|the previous|the same|the other|the current|" +
		"which|whose|that are|that is|that has|that have|that i|twice|again|the clipboard|" +
		"所有|全部|每个|每一|任意|任何|最新|最近|最早|最后|最低|最高|最多|最少|最贵|最便宜|最热|第一个|第二个|第三个|第一条|上一|下一|刚才|刚刚|那个|这个|附近|上次|以内|以上|以下")
	// kindNouns say what a name is the name of.
	kindNouns = newLexicon("user|contact|account|channel|group|song|album|artist|playlist|file|folder|note|task|event|tag|" +
		"用户|博主|作者|主播|联系人|好友|群聊|歌手|歌曲|专辑|歌单|店铺|话题|文件夹")
	aspects = newLexicon("主页|评价|评论|价格|详情|歌词|资料")
	// attachments are sent, and not typed.
	attachments = newLexicon("位置|照片|图片|视频|语音|文件|名片|表情|红包")
	// classifiers stand between a Chinese number and its noun.
	classifiers = newLexicon("份|杯|件|张|条|段|本|首|部|双|瓶")
	periods     = newLexicon("week|weeks|weekend|month|months|year|years")
	// adverbs may end a request, and end few names.
	adverbs = newLexicon("today|tomorrow|tonight|now|later|too|permanently|forever|immediately|silently|privately|publicly|" +
		"daily|weekly|monthly|automatically|manually|offline")
	// heralds announce a list.
	heralds = newLexicon("following|these|以下|下列")
	// pointers begin a phrase that refers to something on the phone.
	pointers     = newLexicon("it|them|him|her|me|my|his|their|this|that|these|those")
	prepositions = newLexicon("in|on|at|to|from|with|for|by|into|onto|under|over|inside|within|using|via|as|" +
		"before|after|between|until|during|if|when|while|because|only|or|送到|寄到|发到|发给|加到|存到")
	// namers introduce a name, and speech introduces free text.
	namers = newLexicon("named|called|titled|entitled|name|title|to|as|名为|叫|叫做|为|成")
	speech = newLexicon("saying|say|says|reading|that|with message|with the message|with text|the text|content|contents|" +
		"body|description|内容|内容为|内容是|说|备注|留言|评论|回复|私信|消息|短信")
	// speechNouns introduce free text when a colon follows.
	speechNouns = newLexicon("message|text|note|comment|caption|reply|post|信息")
	// timeLinks may precede a date or time, or be left out: "on Friday", "tomorrow".
	timeLinks = newLexicon("on|at|for|在|于")
)

// functional reports whether a token is a grammatical word.
func functional(toks []token, i int) bool {
	one := toks[i : i+1]
	return articles.has(one, 0) || prepositions.has(one, 0) || pointers.has(one, 0) ||
		toks[i].is("and", "of", "is", "are", "be", "s", "i", "do", "then", "all", "no", "yes", "ok", "的", "了", "在", "和")
}
