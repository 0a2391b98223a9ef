package risk

var builtinPhrases = map[Kind][]string{
	Pay: {
		"pay", "buy", "purchase", "checkout", "check out", "place order", "place your order", "order now",
		"submit order", "confirm order", "confirm payment", "make payment", "complete payment", "submit payment",
		"book now", "confirm booking", "subscribe", "donate", "transfer", "withdraw", "top up", "send money",
		"支付", "付款", "购买", "購買", "下单", "下單", "提交订单", "确认订单", "结算", "结账", "转账", "轉帳", "充值", "提现", "订阅", "打赏",
	},
	Send: {
		"send", "resend", "post", "publish", "submit", "tweet", "repost",
		"发送", "發送", "傳送", "发布", "發佈", "发表", "提交",
	},
	Delete: {
		"delete", "remove", "erase", "uninstall", "wipe", "move to trash", "move to bin", "empty trash", "empty bin",
		"clear data", "clear storage", "clear history", "factory reset", "reset phone", "close account",
		"删除", "刪除", "移除", "卸载", "清空", "清除数据", "格式化", "恢复出厂", "注销",
	},
	Call: {"call", "dial", "呼叫", "拨打", "撥打", "打电话"},
}

// builtinHarmless hold a risky word but name a place, a state or a way out.
var builtinHarmless = []string{
	"google pay", "samsung pay", "purchase history", "transfer history", "send feedback", "post code", "new post",
	"call log", "call logs", "call history", "call settings", "call volume", "missed call", "incoming call",
	"outgoing call", "end call", "dial pad", "don't send", "don't delete", "do not send", "do not delete",
	"支付宝", "支付方式", "支付设置", "取消支付", "已支付", "待支付", "待付款", "收付款", "已购买", "购买记录", "订阅号", "转账记录",
	"已发送", "已发布", "已提交", "已删除", "最近删除", "呼叫转移", "呼叫等待",
}
