import stopword from "stopword";
import type { RequestRules } from "../request-rules.ts";

export const REQUESTS: RequestRules = {
  stopWords: [...stopword.zho, ..."想要帮给能请吗呢吧什么怎样哪些多少几今明昨天上下本周"],
  unrelated: [
    "那座旧桥被漆成了绿色。",
    "苔藓在花岗岩上慢慢生长。",
    "她把信折了两次。",
    "一头鲸鱼在远处浮出水面。",
    "没有人注意到少了一颗纽扣。",
    "铜比铁软。",
  ],
  verbs: {
    see: "查, 查看, 查询, 查找, 看看, 看一下, 显示, 列出, 搜索, 告诉",
    make: "添加, 新增, 创建, 新建, 提交, 申请, 预订, 预约, 购买",
    change: "修改, 更改, 更新, 编辑, 重命名, 调整, 延长, 推迟, 重置",
    start: "启动, 启用, 开启",
    approve: "批准, 同意",
    pay: "付款",
    send: "发送, 转发, 分享, 通知",
    assign: "分配, 指派, 转交",
    remove: "删除, 删掉, 删了, 移除, 去掉, 清除, 清空, 取消, 撤销, 撤回, 作废",
    stop: "停止, 停掉, 停用, 暂停, 禁用, 终止, 关掉, 下线, 静音, 屏蔽",
    revert: "回滚, 回退, 还原, 恢复, 退款",
    close: "关闭, 解决, 归档, 忽略",
    reject: "拒绝, 驳回",
  },
  verbOf(clause, known) {
    if (!/\p{sc=Han}/u.test(clause)) return undefined;
    // After 把 the verb comes last. One before 的 only describes something.
    const ending = /^[把将]/.test(clause) ? clause.replace(/(?:一下|[了吧掉。！\s])+$/, "") : "";
    const opens = (verb: string) => clause.startsWith(verb) && !/^[了过]?的/.test(clause.slice(verb.length));
    const ends = (verb: string) => [ending, `${ending}掉`, `${ending}了`].some((each) => each.endsWith(verb));
    const found = [...known].filter((verb) => /\p{sc=Han}/u.test(verb) && (opens(verb) || ends(verb)));
    return found.sort((a, b) => b.length - a.length)[0];
  },
  patterns: {
    sequel: /然后再?|接着|另外|顺便|(?<=(?:^|[，,。；！？\n]) ?)(?:再|还有|同时)/,
    and: /并且|并|以及/,
    preamble: /^(?:你好|您好|谢谢|好的|那么|现在|先|再|请问|问一下)/,
    wish: /^(?:请(?![假问]|.{1,3}假)|麻烦你?|帮我|帮忙|给我|别忘了|我(?:想要|想|要|需要)(?!知道|问)|你?(?:能不能|可不可以|能否|可以|能))/,
    forbidding: /^我?(?:不要|不用|不想|不需要|别)/,
    refusal: /不要|不用|不想|不需要/,
    howTo: /怎么(?!样|了|回事)|如何(?=\p{sc=Han})|怎样(?=\p{sc=Han})|要不要|该不该/u,
    question:
      /谁|什么时候|为什么|什么|哪|多少|几(?=[天个点次号])|怎么|是否|有没有|是不是|(?:吗|呢|了没有?)[?？\s]*$|？$/,
    statement: /^(?:我|他|她|它|这|那)/,
    dependent: /^(?:如果|要是|假如|因为|所以|但是|不过|或者|否则|除了|只|不对|不是|改成|换成|原因|备注)/,
    reason: /因为|原因是|理由是/,
    correction: /不对|说错了|还是/,
    retraction: /^(?:算了|先别|等等|等一下)/,
    anaphor: /它|这些|那些|这个|那个/,
    report: /(?:已经|刚才|刚刚|无法|没法)(\p{sc=Han}{2})|(\p{sc=Han}{2})(?:过了|不了|失败)/u,
    reversal: /^(?:取消|撤销|撤回|解除)(\p{sc=Han}{2})/u,
    away: /解除|扣除|扣掉/,
    rules: /政策|规定|制度|流程|规则|标准/,
    permission: /能不能|可不可以|能否|是否(?:可以|允许)/,
    personal: /我(?:的|还|有|上|这|今|昨)/,
    balance: /我的?.{0,4}还(?:剩下?|有)(?:几|多少)/,
    history: /我的[^，。,]{1,10}(?:了[吗没]|了?没有[？?]?$)/,
    sources:
      /(?:在|根据|搜索|查一?下?|总结一?下?|概括)?(?:员工)?(?:手册|文档|知识库)[里中上]面?(?:是?怎么说的?|搜索|查找|关于|的)?/,

    continuation: /^(?:那|只|不对|改成)|呢\W*$/,
    backReference: /^(?:它|这个|那个)/,
    again: /^请?(?:再试一[次下]|再来一次|再查一[次遍]|重试|刷新(?:一下)?)[。！!\s]*$/,
    wrong: /^(\p{sc=Han}{2,4})(?:不对|错了)[。！!\s]*$/u,
    amends: /^(?:把它)?(?:改|换|推迟|延长)[成到]/,
    widens: /^(?:不限|任何|任意)/,
    leavesOut: /^(?:(去掉|移除)|除了|跳过)(?=[^，；]+$)/,
  },
};
