import type { Phrase } from "../en/phrases.ts";

const SKILL_LIST =
  "{% for skill in skills %}\n- **{{ skill.title }}**：{{ skill.description | truncate: 160 }}{% if skill.examples[0] %} 试试“{{ skill.examples[0] }}”。{% endif %}{% endfor %}{% if more > 0 %}\n\n……另有 {{ more }} 项。{% endif %}";

const CONDITION =
  "{% if kind == 'boolean' %}{% if negated %}非{% endif %}{{ column }}{% else %}{{ column }}{% if through %}至{{ through }}{% endif %}{% if negated %}不{% endif %}{% case test %}{% when 'contains' %}包含{% when 'between' %}在{% when 'above' %}{% if kind == 'date' %}晚于{% else %}大于{% endif %}{% when 'below' %}{% if kind == 'date' %}早于{% else %}小于{% endif %}{% when 'atLeast' %}{% if kind == 'date' %}晚于{% else %}大于{% endif %}或等于{% when 'atMost' %}{% if kind == 'date' %}早于{% else %}小于{% endif %}或等于{% else %}为{% endcase %}{% if kind == 'empty' %}空{% elsif test == 'between' %} {{ values | join: ' 至 ' }} 之间{% else %} {{ values | join: ' 或 ' }}{% if more %} 等{% endif %}{% endif %}{% endif %}";

export const CHINESE: Record<Phrase, string> = {
  help: `我可以为你做这些事：\n${SKILL_LIST}`,
  commands:
    "可以用自己的话提问，也可以按名称调用技能：`!名称 参数=值`。名称有：{{ names }}。`!cancel` 取消当前请求，`!reset` 重新开始。`!schedules`、`!jobs` 和 `!approvals` 列出等待中的事项。",
  declined:
    "这件事我帮不了。{% if tries.size > 0 %}\n可以试试{% for each in tries %}“{{ each | truncate: 60 }}”{% unless forloop.last %}或{% endunless %}{% endfor %}。{% endif %}{% if more > 0 %}说“帮助”可以查看全部。{% endif %}",
  noPassage:
    "我在 {% for title in titles %}**{{ title }}**{% unless forloop.last %}、{% endunless %}{% endfor %} 里没有找到合适的段落。{% if heading %}要看最接近的内容，可以问“文档里怎么说{{ heading }}？”{% endif %}",
  source: "{{ file }}{% if heading != '' %} › {{ heading }}{% endif %}{% if page %}，第 {{ page }} 页{% endif %}",
  seeAlso: "另见：",
  nearestPassage:
    "这是最接近的段落，但{% if lacks %}所在文档没有提到{% for name in lacks %}“{{ name }}”{% unless forloop.last %}或{% endunless %}{% endfor %}{% else %}未必能回答你的问题{% endif %}。",
  noSkills: "你目前没有可用的技能，可以请管理员开通。",
  signIn: "你还没有登录。登录后可能有更多技能。",
  welcome: "不客气。",
  noted: "好的。",
  notUnderstood: "我没有听懂。要放弃这个请求，请说“取消”。",
  whichSkill:
    "你指的是哪一项？\n{% for skill in skills %}\n{{ forloop.index }}. **{{ skill.title }}**：{{ skill.description | truncate: 160 }}{% endfor %}",
  didYouMean: "你是指 **{{ title }}** 吗？{{ description | truncate: 160 }}",
  yesThat: "是的",
  noOther: "不是",
  wrongGuess: "好的，没有执行任何操作。可以换个说法，或说“帮助”看看我能做什么。",
  unknownSkill:
    "你可用的技能中没有“{{ name | truncate: 64 }}”。{% if meant %}你是指“{{ meant }}”吗？{% endif %}发送 `!help` 可以查看全部。",
  badCommand: '命令中的“{{ at | truncate: 40 }}”无法解析。请写成 `!名称 参数=值 参数="两个 词"`。',
  unchecked: "暂时无法核实你的权限，部分技能可能无法使用。请稍后再试。",
  gone: "该技能对你已不可用，这个请求已取消。",
  retired: "**{{ title }}** 已下线，无法再使用。",
  disabled: "**{{ title }}** 暂时停用，请稍后再试。",
  needsIdentity: "**{{ title }}** 需要你的 {{ field }}，但你的账号没有提供。",
  needsPrivacy: "**{{ title }}** 只能私下回复，请私信我。",

  ask: "请提供{{ label }}。",
  askMany: "请提供{{ label }}。",
  askRange: "请问是哪个日期范围？",
  choices: "可选：{{ labels }}{% if more > 0 %}，另有 {{ more }} 项{% endif %}。",
  ambiguous: "你说的“{{ given | truncate: 80 }}”是指哪个{{ label }}？",
  notAChoice: "“{{ given | truncate: 80 }}”不是可选的{{ label }}。",
  noSuchDate: "“{{ given | truncate: 80 }}”这个日期不存在。",
  unclear: "我无法从“{{ given | truncate: 80 }}”确定{{ label }}。",
  invalid:
    '{{ label }}{% case keyword %}{% when "required", "dependentRequired" %}是必填的{% when "minimum" %}不能小于 {{ limit }}{% when "maximum" %}不能大于 {{ limit }}{% when "exclusiveMinimum" %}必须大于 {{ limit }}{% when "exclusiveMaximum" %}必须小于 {{ limit }}{% when "minLength" %}至少要 {{ limit }} 个字符{% when "maxLength" %}最多 {{ limit }} 个字符{% when "minItems" %}至少要 {{ limit }} 项{% when "maxItems" %}最多 {{ limit }} 项{% when "type", "format", "pattern" %}的格式不对（应为 {{ limit }}）{% when "file" %}必须是你发送的、尚未过期的文件{% when "accept" %}的类型必须是 {{ limit }}{% when "notBefore" %}不能早于 {{ limit }}{% when "singleDay" %}只能是某一天{% when "dayAndTime" %}需要同时给出日期和时间{% when "realTime" %}不是存在的时刻{% when "currency" %}需要以 {{ limit }} 为单位给出{% when "ownZone" %}需要按你的时区或 UTC 给出{% else %}不符合要求（{{ rule }}）{% endcase %}。',
  unknownParameter:
    "{{ title }} 没有参数“{{ param | truncate: 64 }}”。{% if known.size > 0 %}它的参数有：{{ known }}。{% endif %}",
  noChoices: "未能获取 **{{ title }}** 的选项（{{ code }}），请稍后再试。",
  ran: "_{% if titles.size > 0 %}已运行：{{ titles }}。{% unless changed %}没有做任何更改。{% endunless %}{% else %}这条回复没有运行任何技能。{% endif %}_",
  dropped: "等待中的请求已放弃。",
  tokensSpent:
    "_{% if whose == 'own' %}你{% else %}本机器人{% endif %}今天的语言模型额度已用完。UTC 零点之前，我只能理解简单的请求和命令。_",
  unfinished: "如果你的消息里还有别的请求，请单独再说一次。",
  leftOut:
    "我无法按{% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}处理，下面的结果没有考虑这一点。",
  cantApply:
    "**注意**：我无法按{% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}处理。确认后会立即执行，内容仅如下所示。",
  queued:
    "之后我会接着处理{% for each in requests %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}。",
  tooManyRequests:
    "我一次最多处理 {{ limit }} 个请求，请稍后再发送：{% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}。",
  openForm: "填写表单",
  edit: "修改",
  submitForm: "提交",
  closeForm: "关闭",
  trueValue: "是",
  falseValue: "否",
  timeOf: "{{ label }}：时间（{{ timezone }}）",
  fillIn: "请填写{{ label }}。",
  secretKept: "已提供，留空则保持不变。",
  secretInForm: "通过表单填写，它就不会留在聊天记录里。",
  staleForm: "这个表单对应的请求已结束，所填内容未被处理。",
  resume: "回到 **{{ title }}**。",

  confirm:
    "**{{ title }}**{% if summary %}：{{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label | capitalize }}：{% for row in each.rows %}\n  - {{ row }}{% else %}{{ each.value }}{% endfor %}{% endfor %}\n\n确认执行吗？请回答“是”或“否”。",
  noValue: "（无）",
  yes: "确认执行",
  no: "取消",
  expired: "刚才的确认已过期，请重新确认。",
  changed: "刚才询问之后情况有变，请再看一下。",
  unclearYes: "我不确定你是否同意，所以还没有执行。",
  allStruck: "这条消息的内容都被划掉了，所以我没有处理。",
  struckLeftOut: "已略过被划掉的文字。",
  putOff: "**{{ title }}** 尚未执行，处理完这一项后我会再问你。",
  replaced: "这会取代你之前的 **{{ title }}** 请求，那个请求没有执行。",
  unseen: "你发这条消息时还没有收到下面的问题，所以我没有把它当作回答。",
  otherThread: "我最新的问题在另一个消息串里，所以没有把这句话当作回答。问题如下。",
  nothingToConfirm: "目前没有需要确认的事项。",
  staleButton: "这个按钮已失效。",
  foreignButton: "这个按钮是给别人的。",
  atWork: "正在处理…",
  isAtWork: "正在处理…",
  continueInChannel: "回到频道继续",
  noPrivateChat: "我的回复只能私下发送，但我无法私信你。请先添加本应用或解除屏蔽，再私信问我。",
  noDirectMessages: "我的回复只能私下发送，但我无法私信你。请允许此服务器的私信，或用 /{{ command }} 提问。",
  offerExpired: "该文件已不再保留，请重新获取。",
  forbiddenButton: "你没有使用“{{ label }}”的权限。",
  typedActions:
    "要处理这条消息，请回复{% for each in labels limit: 5 %}“{{ each }}”{% unless forloop.last %}或{% endunless %}{% endfor %}{% if labels.size > 5 %}等{% endif %}。",
  acted: "✓ {{ label }}：{{ name }}",
  cancelled: "已取消，没有执行任何操作。",
  nothingToCancel: "目前没有可取消的请求。",
  reset: "好的，我们重新开始。",

  done: "已完成。",
  empty: "没有找到结果。",
  noSuchRow: "上一个结果里没有这一条。",
  fromResult:
    "来自 **{{ title }}**{% for each in params %}{% if forloop.first %}（{% endif %}{{ each.label }}：{{ each.value | truncate: 40 }}{% if forloop.last %}）{% else %}，{% endif %}{% else %} {% endfor %}的结果。",
  rowsKept:
    "{% if conditions.size == 0 %}共 {{ total }} 条。{% else %}{{ total }} 条中有 **{{ matched }}** 条符合：{{ conditions | join: '；' }}。{% endif %}",
  condition: CONDITION,
  rowsSorted:
    "按{{ column | default: '结果' }}{% case kind %}{% when 'date' %}{% if descending %}从晚到早{% else %}从早到晚{% endif %}{% when 'number' %}{% if descending %}从高到低{% else %}从低到高{% endif %}{% else %}{% if descending %}倒序{% else %}顺序{% endif %}{% endcase %}排列{% if limit %}，取前 {{ limit }} 条{% endif %}{% if isTied %}（含并列）{% endif %}。",
  rowsCut: "取前 {{ limit }} 条。",
  groupsFound: "按{{ column }}分为 {{ groups }} 组。",
  unitsApart: "不同的货币或单位分开计算。",
  rowsSkipped: "有 {{ skipped }} 条没有可用的值，或货币、单位不同，未计入。",
  figure:
    "{% case kind %}{% when 'sum' %}{{ column }}合计{% when 'average' %}平均{{ column }}{% else %}条数{% endcase %}",
  ownTotal: "结果自带的“{{ label }}”是 {{ value }}。",
  whichColumn: "“{{ given | truncate: 80 }}”是按哪一项：{{ columns | join: '还是' }}？",
  noQuery: "无法根据这个结果的“{{ column }}”算出答案。",
  replyCut: "……另有 {{ count }} {% if unit == 'characters' %}个字符{% else %}行{% endif %}。回复“更多”查看其余内容。",
  confirmationCut:
    "……另有 {{ count }} {% if unit == 'characters' %}个字符{% else %}行{% endif %}。**确认即表示同意全部内容，包括未显示的部分**。可先回复“更多”查看，或直接回答“是”或“否”。",
  sensitiveReplyCut:
    "……另有 {{ count }} {% if unit == 'characters' %}个字符{% else %}行{% endif %}。此回复可能含有敏感信息，其余内容不予保留，请缩小查询范围。",
  moreColumns: "_每行还有 {{ count }} 个字段。说“第一个”可查看整行。_",
  morePages: "结果不止这些。说“更多”可查看下一页。",
  restGone: "其余内容已不再保留，请重新查询。",
  resultFlags: "该结果带有标记：{{ flags }}。",
  fault: "**{{ title }}** 执行失败（{{ code }}），没有结果。请稍后再试。",
  notStarted: "**{{ title }}** 未能启动（{{ code }}），没有执行任何操作。请稍后再试。",
  timeout: "**{{ title }}** 因超时被终止（{{ code }}），没有结果。请稍后再试。",
  outcomeUnknown:
    "**{{ title }}** 已开始执行，但没有返回结果（{{ code }}），无法确定是否成功。我没有重试：再次提交前，请先核实它是否已生效。",
  broken: "我这边出了问题，没能处理这条消息。请再试一次。",
  tooLong: "消息太长了，最多 {{ limit }} 个字符。",
  tooFast: "一分钟内的请求超过了 {{ limit }} 次，请稍后再试。",
  files: "我无法在这里接收文件，已略过 {{ files }}。",
  filesOnlyDirect: "在这里我只能收到直接粘贴的图片。要附上文件，请在与我的单独聊天中重新提出。",
  filesUnwanted: "你可用的技能都不接收文件，已略过 {{ files }}。",
  filesAnonymous: "登录后才能发送文件，已略过 {{ files }}。",
  filesTooMany: "一次最多接收 {{ most }} 个文件，已略过 {{ files }}。",
  filesTooLarge: "单个文件不能超过 {{ megabytes }} MB，已略过 {{ files }}。",
  filesOverAllowance: "你今天发送的文件已达上限，已略过 {{ files }}。",
  filesUnfetched: "未能获取 {{ files }}，请重新上传。",
  filesUnused: "{% if areEarlier %}已略过先前的 {{ files }}。{% else %}这里用不到 {{ files }}，已略过。{% endif %}",
  filesMistyped: "{{ label }}必须是 {{ types | join: ' 或 ' }}，已略过 {{ files }}。",
  filesHeld:
    "已收到 {{ files }}。{% if tries.size > 0 %}要用它做什么？可以试试{% for each in tries %}“{{ each | truncate: 60 }}”{% unless forloop.last %}或{% endunless %}{% endfor %}。{% endif %}",
  askFile: "请上传{{ label }}。",
  whichFile: "哪个文件是{{ label }}？",
  fileLink: "[{{ name }}]({{ url }})（{{ size }}）。链接在 {{ hours }} 小时内有效。",
  fileAttached: "附件：{{ name }}（{{ size }}）。",
  fileUnsendable: "{{ name }} 已生成，但我无法在这里发送。管理员设置 SKILLWAY\\_URL 后，我就能给出下载链接。",
  filePrivate: "有一个文件只能给你本人，而这里还有其他人。请私信我。",
  filesCut: "每条回复最多发送 {{ most }} 个文件，已略过其余 {{ count }} 个。",
  offerFile: "也可以回复“导出文件”，获取完整的 CSV。",
  tableAsFile: "CSV 文件包含这个结果的全部 {{ rows }} 行。",
  noTable: "这个结果里没有可以导出的表格。",
  tableAnonymous: "登录后才能获取文件。",
  timezone: "我不知道你的时区，所以按 {{ timezone }} 计算。",

  setAside: "抱歉，我试了几次都无法处理这条消息，已将它搁置。没有做任何更改。",

  working: "正在处理。**{{ title }}** 的结果会发在这里。{% if canStop %}说“取消”可以停止。{% endif %}",
  progress: "**{{ title }}**：{% if text %}{{ text }}{% else %}{{ total }} 个步骤中已结束 {{ done }} 个。{% endif %}",
  stillWorking:
    "**{{ title }}** 仍在进行{% if total > 0 %}：{{ total }} 个步骤中已结束 {{ done }} 个{% endif %}。结果会发在这里。",
  stillWaiting: "**{{ title }}** 仍在等待审批（编号 {{ ids }}）。结果会在这里告诉你。",
  jobEnded: "**{{ title }}** {% if error %}未能成功（{{ error }}）{% else %}已完成{% endif %}。",
  stopping: "正在停止 **{{ title }}**。{% if isChanging %}已经开始的更改会继续完成。{% endif %}",
  askToStop:
    "{% if waitingFor %}你是要撤回正在等待审批的 **{{ title }}** 吗？{% else %}你是要停止正在进行的 **{{ title }}** 吗？{% endif %}",
  yesStop: "是，取消它",
  noKeep: "不，保留",
  leftRunning: "好的，保持不变。",
  jobCancelled: "**{{ title }}** 已取消。",
  stoppedEarly:
    "**{{ title }}** {% if code == 'CANCELLED' %}已取消{% elsif code == 'TIMEOUT' %}已超时{% else %}未能完成{% endif %}。进展如下：",
  step: "**{{ title }}**：{% if status == 'skipped' %}无需执行{% elsif status == 'not-run' %}未执行{% elsif isList %}{{ calls }} 项中完成 {{ done }} 项{% if failed > 0 %}，失败 {{ failed }} 项{% endif %}{% if dropped > 0 %}，未执行 {{ dropped }} 项{% endif %}{% elsif status == 'done' %}已完成{% elsif isUnknown %}结果未知{% else %}失败{% endif %}",
  stepFault: "没有返回结果（{{ code }}）。",
  stepUnknown: "已开始执行，但没有返回结果（{{ code }}）。请确认是否已生效。",

  awaitsApproval: "**{{ title }}** 需要他人审批，我已提交申请（编号 {{ id }}）。结果会在这里告诉你。",
  awaitsApprover:
    "**{{ title }}** 需要他人审批，但我联系不到审批人。申请 {{ id }} 正在管理控制台的 Approvals 页面等待处理。请转告{% if approvers.size > 0 %} {{ approvers }}{% else %}拥有 {{ permission }} 权限的人{% endif %}，对方也可以给我发送 `!approve {{ id }}`。结果会在这里告诉你。",
  approversBarred:
    "**{{ title }}** 需要他人审批，但**目前没有人能批准**。{% for each in barred %}{% if each.barrier == 'lacksPermission' %}审批人 {{ each.email }} 没有 {{ permission }} 权限。{% else %}我无法确认审批人 {{ each.email }} 与你不是同一个人。{% endif %}{% endfor %}请联系管理员处理。申请 {{ id }} 会保留到过期为止，你也可以说“取消”。",
  namedInVain:
    "{{ requester }} 申请审批 **{{ title }}**，指定由你决定，但{% if barrier == 'lacksPermission' %}你没有 {{ permission }} 权限{% else %}我无法确认你与申请人不是同一个人{% endif %}。管理员处理之后，请给我发送 `!review {{ id }}`。",
  card: "{{ requester }}{% if email %}（{{ email }}）{% endif %}申请审批 **{{ title }}**{% if playbook %}（{{ playbook }} 的一个步骤）{% endif %}{% if summary %}：{{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label }}：{{ each.value }}{% endfor %}\n\n有效期至 {{ until }}（{{ timezone }}）。也可以发送 `!approve {{ id }}`，或发送 `!refuse {{ id }}` 并附上理由。",
  sealedCard: "有一项 **{{ title }}** 的私密申请等待审批。私信我 `!review {{ id }}` 即可查看。",
  closedCard:
    "{% if sealed %}一项 **{{ title }}** 的私密申请{% else %}{{ requester }} 申请审批 **{{ title }}**{% if summary %}：{{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label }}：{{ each.value }}{% endfor %}{% endif %}\n\n**{% case end %}{% when 'approved' %}已由 {{ by }} 批准{% when 'refused' %}已由 {{ by }} 拒绝{% when 'withdrawn' %}已撤回{% else %}已过期{% endcase %}**（申请 {{ id }}）。",
  withdrawnNotice: "**{{ title }}** 的申请 {{ id }} 已撤回，无需再审批。",
  approve: "批准",
  refuse: "拒绝",
  review: "查看",
  showFiles: "查看文件",
  filesForApprovers: "私信我 `!review {{ id }}` 即可查看文件。",
  filesWithheld: "我无法转交 {{ files }}：可能含有敏感内容的文件只有其所有者能看。",
  youApproved: "你已批准申请 {{ id }}。申请人会收到结果。",
  youRefused: "你已拒绝申请 {{ id }}。申请人会收到通知。",
  decidedBy: "{{ by }} 已{% if agreed %}批准{% else %}拒绝{% endif %}申请 {{ id }}。",
  unclearDecision: "你是在答复审批申请吗？我还没有做任何处理：只有申请的按钮或命令才算决定。",
  noSuchApproval: "没有这项审批申请。",
  approvalClosed:
    "这项申请已关闭：{% if by %}已由 {{ by }} {% if agreed %}批准{% else %}拒绝{% endif %}{% else %}它已被处理、取消或已过期{% endif %}。",
  ownRequest: "你不能审批自己的申请，必须由他人处理。",
  maybeOwnRequest: "这项申请来自另一个平台。缺少双方的邮箱，我无法确认你不是申请人。请到那个平台处理。",
  onlyActing: "在演练场里你只是扮演某个角色，不能在这里处理申请。请使用审批页面。",
  lacksPermission: "审批这项申请需要 {{ permission }} 权限，而你没有。",
  notAnApprover: "这项申请是发给别人的，只有对方可以审批。",
  approvedBy: "已由 {{ approvers }} 批准。",
  notDone: "**{{ title }}** 未执行。",
  refusedBy: "{{ by }} 已拒绝{% if reason %}：{{ reason }}{% else %}。{% endif %}",
  approvalExpired: "没有人及时批准，申请已过期。",

  askTime:
    "{% if repeats %}每次在几点{% else %}具体什么时候{% endif %}执行 **{{ title }}**？请给出时间，例如“上午9点”或“17:30”，或者回复“现在”。",
  askHalfOfDay: "是上午，还是下午或晚上？",
  askWeekday: "每周哪一天的几点？例如“周一上午9点”。",
  askDayOfMonth: "每月哪一天的几点？可以是 28 号及之前的某一天，或者“每月最后一天”。",
  unclearTime:
    "我无法准确理解{% if said %}“{{ said | truncate: 80 }}”{% else %}这个时间{% endif %}，所以还没有做任何事。什么时候执行 **{{ title }}**？请按 {{ timezone }} 时区给出，例如{% if repeats %}“每个工作日上午9点”“每周一和周四17:30”“每月1号上午8点”或“每15分钟”{% else %}“晚上11点”“周五上午9点”或“20分钟后”{% endif %}。",
  timePassed: "这个时间已经过去了。改在什么时候执行 **{{ title }}**？请给出日期和时间，或者回复“现在”。",
  noSuchTime: "那一天没有这个时间。改在什么时候执行 **{{ title }}**？",
  onlyReadsRepeat:
    "**{{ title }}** 会做出更改，所以我不会自动重复执行，也没有做任何事。我可以现在或在你指定的时间执行一次。",
  secretsDontRepeat: "**{{ title }}** 需要敏感信息，而我不会保存它，所以无法重复执行。我可以执行一次。",
  tooOften: "太频繁了，所以没有预定：最多每 {{ limit }} 分钟一次。",
  laterNeedsSignIn: "只有登录后才能预定，所以我没有做任何事。",
  dueOnce: "{{ moment }}（{{ timezone }}），仅一次",
  dueRepeating:
    "{% if kind == 'interval' %}{% if isWorkdays %}工作日{% else %}{{ days | join: '、' }}{% endif %}每 {% if minutes >= 60 %}{{ minutes | divided_by: 60 }} 小时{% else %}{{ minutes }} 分钟{% endif %}{% else %}{% if kind == 'monthly' %}每月{% if day == 'last' %}最后一天{% else %} {{ day }} 号{% endif %}{% elsif isWorkdays %}每个工作日{% elsif days.size > 0 %}每{{ days | join: '、' }}{% else %}每天{% endif %} {{ time }}{% endif %}（{{ timezone }}）",
  forLater:
    "将预定在 **{{ when }}** 执行{% if first %}，第一次是 {{ first }}{% endif %}。要改时间请直接说，或者回复“现在”。{% if isAssumed %}我不知道你的时区，所以假定为该时区。{% endif %}{% if needsApproval %}它需要他人批准，我会在那时发起申请。{% endif %}{% if moving.size > 0 %}每次执行都会按你的原话重新计算{{ moving | join: '和' }}，这里显示的是今天对应的值。{% endif %}{% if fixed.size > 0 %}**注意**：每次执行的{{ fixed | join: '和' }}都相同。{% endif %}",
  laterRows:
    "我会尝试按{% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}处理结果，做不到时会告诉你。",
  laterLeftOut:
    "**注意**：我无法按{% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}、{% endunless %}{% endfor %}处理。确认后只会预定如下内容。",
  scheduled:
    "已预定 **{{ title }}**：{{ when }}。结果会{% if isSentDirectly %}单独发给你{% else %}发在这里{% endif %}。要取消，请发送 `!unschedule {{ id }}`。",
  tooManySchedules: "你已有 {{ limit }} 个定时任务，达到了上限，所以这个没有添加。`!schedules` 可以列出它们。",
  schedules:
    "{% if schedules.size > 0 %}你的定时任务：\n{% for each in schedules %}\n- `{{ each.id }}` **{{ each.title }}**{% if each.values.size > 0 %}（{{ each.values | join: '、' | truncate: 120 }}）{% endif %}：{{ each.when }}{% if each.next %}，下一次是 {{ each.next }}{% endif %}{% endfor %}\n\n要取消其中一个，请发送 `!unschedule` 加上它的编号。{% elsif hidden == 0 %}你没有定时任务。提出请求时说明时间即可预定，例如“每个工作日上午9点”。{% endif %}{% if hidden > 0 %}\n\n不属于这里的那些，请私信问我。{% endif %}",
  schedulesStand: "我没有做任何改动。要改时间，请先取消该定时任务，再重新提出。",
  unscheduled: "已取消定时任务 {{ id }}{% if title %}（**{{ title }}**）{% endif %}。",
  noSuchSchedule:
    "你没有编号为“{{ id | truncate: 20 }}”的定时任务，它可能已经执行过了。`!schedules` 可以列出你的定时任务。",
  jobs: "{% if jobs.size > 0 %}正在为你处理：\n{% for each in jobs %}\n- **{{ each.title }}**：{% if each.approvals.size > 0 %}等待批准（申请 {{ each.approvals }}）{% else %}正在运行{% endif %}{% endfor %}{% elsif hidden == 0 %}你没有正在运行或等待中的任务。{% endif %}{% if hidden > 0 %}\n\n不属于这里的那些，请私信问我。{% endif %}",
  approvals:
    "{% if theirs.size > 0 %}等待你决定：\n{% for each in theirs %}\n- **{{ each.title }}**，申请人 {{ each.requester }}：`!review {{ each.id }}`{% endfor %}{% else %}没有等待你决定的申请。{% endif %}{% if own.size > 0 %}\n\n你自己的申请：\n{% for each in own %}\n- **{{ each.title }}**（申请 {{ each.id }}）{% endfor %}{% endif %}",
  askDirectly: "这里其他人也能看到。请私信问我。",
  scheduledRun:
    "_你预定的“{{ title }}”{% if repeats %}。要停止，请发送 `!unschedule {{ id }}`。{% else %}：{% endif %}_",
  notServed: "没有执行：“{{ title }}”已不再按你预定时的样子提供。",
  becameChange: "没有执行：“{{ title }}”现在会做出更改，而只有查询可以重复执行。",
  tooLate: "没有执行：当时我不在线，现在再做这项更改已经太晚了。",
  noDates: "没有执行：我无法算出今天对应的日期。",
  noPrivatePlace: "没有执行：“{{ title }}”只能私下回复，而我无法给你发私信。",
  postCut: "……另有 {{ count }} {% if unit == 'characters' %}个字符{% else %}行{% endif %}。",

  handedOff: "{% if reason == 'failures' %}看来我没能帮上忙。{% endif %}我已把这段对话的摘要转给人工处理。",
  noHandoff: "无法转接：还没有设置接手的人。",
  handoffFailed: "我尝试转给人工，但没能联系上。请稍后再试。",
  handoffSummary:
    "{{ name }}（{{ caller.email | default: caller.id }}）在 {{ place.platform }} 的 {{ place.channel }} {% if reason == 'asked' %}请求人工帮助{% else %}连续三次请求失败{% endif %}。{% for message in messages %}\n对方说：{{ message }}{% endfor %}{% for call in calls %}\n{{ call.skill }}：{{ call.status }}{% for step in call.steps %}；{{ step.id }} {{ step.status }}{% endfor %}{% endfor %}",

  connectFirst:
    "{% if why == 'ended' %}你与 {{ title }} 的连接已失效。{% elsif why == 'unreadable' %}服务器的加密密钥已更换，我无法再读取你与 {{ title }} 的连接。{% endif %}**{{ skill }}** 需要使用你本人的 {{ title }} 账号。请通过下面的链接连接，它仅供你本人使用。{% if byItself %}完成后我会继续处理。{% else %}完成后请回复“继续”。{% endif %}",
  connectionsHelp: "`!connections` 会显示你已连接哪些其他服务的账号。",
  connectLink: "连接 {{ title }}",
  connectInPrivate:
    "这需要使用你本人的 {{ title }} 账号，但我无法在这里私下给你链接。请私信我 `!connect {{ name | raw }}`，然后再问一次。",
  connectSignIn: "请先登录，再连接 {{ title }}。",
  connectRefused:
    "这不是连接的名称，也不是我给你的链接所对应的验证码，或者验证码已用过或已过期。请再问一次以获取新链接。`!connections` 会列出所有名称。",
  connected: "{{ title }} 已连接。",
  connectionState:
    "**{{ title }}**：{% if connected %}已连接。发送 `!disconnect {{ name | raw }}` 可以断开。{% else %}未连接。发送 `!connect {{ name | raw }}` 获取链接。{% endif %}",
  noConnections: "这里没有可以连接的账号。",
  unknownConnection: "没有名为 {{ name }} 的连接。",
  disconnected:
    "{% if outcome == 'none' %}{{ title }} 原本就没有连接。{% else %}已断开 {{ title }}，并删除了你的令牌。{% endif %}{% if outcome == 'forgotten' %}我没能撤销这些令牌，请同时在你的 {{ title }} 账号设置中移除本应用。{% endif %}",
  pageConnected: "{{ title }} 已连接",
  pageConnectedText:
    "{% if goesOn %}可以关闭本页面并回到聊天，等待中的请求会在那里继续处理。{% else %}可以关闭本页面，回到你提出请求的地方继续。{% endif %}",
  pageCode: "还差一步",
  pageCodeText: "要连接 {{ title }}，请在 10 分钟内用收到链接的账号把下面这行发给机器人：",
  pageCodeWarning:
    "链接是别人发给你的吗？那么请关闭本页面，不要把验证码告诉任何人，否则对方可以在 {{ title }} 中以你的身份操作。",
  pageDeclined: "未连接 {{ title }}",
  pageDeclinedText: "没有获得授权，因此未执行任何操作。如果改变主意，请再次打开链接。",
  pageFailed: "无法连接 {{ title }}",
  pageFailedText: "未执行任何操作。请稍后再次打开链接。如果仍然不行，请告知机器人的管理员，日志中记录了原因。",
  pageSpent: "此链接已用过或已过期",
  pageSpentText: "请再问一次机器人。如果仍需连接，它会给你新的链接。",

  linkCode:
    "要关联你的另一个账号，请在 10 分钟内用那个账号给我发送 `!link {{ code }}`。请勿外传：发送它的人会获得你的权限。",
  linkElsewhere: "请先用你的 Slack 或 Teams 账号给我发送 `!link` 获取验证码，再在这里发送 `!link 验证码`。",
  linkRefused: "验证码有误、已用过或已过期。请用另一个账号发送 `!link` 重新获取。",
  linkExposed: "这里的其他人也能看到验证码，所以我已将它作废。请重新获取，并通过私信发送。",
  linkNeedless: "这个账号无法关联：{% if email %}它已被视为 {{ email }}{% else %}你还没有登录{% endif %}。",
  linked: "这个账号已关联到 {{ email }}。发送 `!unlink` 可以解除。",
  unlinked: "已解除关联。",
  notLinked: "这个账号没有关联其他账号。",
};
