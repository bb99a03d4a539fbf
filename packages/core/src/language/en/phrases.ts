const SKILL_LIST =
  "{% for skill in skills %}\n- **{{ skill.title }}**: {{ skill.description | truncate: 160 }}{% if skill.examples[0] %} Try “{{ skill.examples[0] }}”.{% endif %}{% endfor %}{% if more > 0 %}\n\n…and {{ more }} more.{% endif %}";

const CONDITION =
  "{% if kind == 'boolean' %}{% if negated %}not {% endif %}{{ column }}{% else %}{{ column }}{% if through %}–{{ through }}{% endif %} {% if test == 'contains' %}{% if negated %}lacks{% else %}contains{% endif %}{% else %}is{% if negated %} not{% endif %}{% endif %} {% case test %}{% when 'above' %}{% if kind == 'date' %}after{% else %}over{% endif %} {% when 'below' %}{% if kind == 'date' %}before{% else %}under{% endif %} {% when 'atLeast' %}{% if kind == 'date' %}on or after{% else %}at least{% endif %} {% when 'atMost' %}{% if kind == 'date' %}on or before{% else %}at most{% endif %} {% endcase %}{% if kind == 'empty' %}empty{% elsif test == 'between' %}within {{ values | join: ' to ' }}{% else %}{{ values | join: ' or ' }}{% if more %} or others{% endif %}{% endif %}{% endif %}";
const LEFT = "{{ count }} more {% if count == 1 %}{{ unit | remove_last: 's' }}{% else %}{{ unit }}{% endif %}";

/** "The start date" reads well. A label with capitals is a heading, such as "People affected", and has to be quoted. */
const byLabel = (plain: string, heading: string) =>
  `{% assign lower = label | downcase %}{% if label == lower %}${plain}{% else %}${heading}{% endif %}`;
const THE_LABEL = byLabel("the {{ label }}", "“{{ label }}”");
const LABEL_AS_SUBJECT = byLabel("The {{ label }}", "“{{ label }}”");
const ASK_FOR_HEADING = "What should I put for “{{ label }}”?";

/** All that the bot says in its own voice, as Liquid templates. */
export const ENGLISH = {
  help: `Here is what I can do for you:\n${SKILL_LIST}`,
  commands:
    "Ask in your own words, or call a skill by name: `!NAME key=value`. Names: {{ names }}. `!cancel` drops a request and `!reset` starts over. `!schedules`, `!jobs` and `!approvals` list what is waiting.",
  declined:
    "I can't help with that.{% if tries.size > 0 %}\nYou could try {% for each in tries %}“{{ each | truncate: 60 }}”{% unless forloop.last %} or {% endunless %}{% endfor %}.{% endif %}{% if more > 0 %} “Help” lists all that I can do.{% endif %}",
  noPassage:
    "I found no good passage on that in {% for title in titles %}**{{ title }}**{% unless forloop.last %} or {% endunless %}{% endfor %}.{% if heading %} For the nearest, ask “what do the docs say about {{ heading }}?”{% endif %}",
  source: "{{ file }}{% if heading != '' %} › {{ heading }}{% endif %}{% if page %}, page {{ page }}{% endif %}",
  seeAlso: "See also:",
  nearestPassage:
    "This is the nearest passage, but {% if lacks %}its document doesn't mention {% for name in lacks %}“{{ name }}”{% unless forloop.last %} or {% endunless %}{% endfor %}{% else %}it may not answer your question{% endif %}.",
  noSkills: "I have no skills that you may use. An admin can give you access.",
  signIn: "You aren't signed in. There may be more once you are.",
  welcome: "You're welcome.",
  noted: "All right.",
  notUnderstood: "I didn't catch that. Say “cancel” to drop this request.",
  whichSkill:
    "Which do you mean?\n{% for skill in skills %}\n{{ forloop.index }}. **{{ skill.title }}**: {{ skill.description | truncate: 160 }}{% endfor %}",
  didYouMean: "Did you mean **{{ title }}**? {{ description | truncate: 160 }}",
  yesThat: "Yes",
  noOther: "No, something else",
  wrongGuess: "All right, nothing was done. Try other words, or say “help” to see what I can do.",
  unknownSkill:
    "There is no skill named “{{ name | truncate: 64 }}” that you may use. {% if meant %}Did you mean “{{ meant }}”? {% endif %}`!help` lists yours.",
  badCommand:
    'I couldn\'t read that command at “{{ at | truncate: 40 }}”. Write it as `!NAME key=value key="two words"`.',
  unchecked:
    "I couldn't check your access just now, so some of your skills may be out of reach. Please try again in a moment.",
  gone: "That request was dropped, as its skill is no longer available to you.",
  retired: "**{{ title }}** was retired, so I can no longer do that.",
  disabled: "**{{ title }}** is disabled for now. Please try again later.",
  needsIdentity: "**{{ title }}** needs your {{ field }}, and your account doesn't provide it.",
  needsPrivacy: "**{{ title }}** answers in private only. Please ask me in a direct message.",

  ask: byLabel("What is the {{ label }}?", ASK_FOR_HEADING),
  askMany: byLabel("What are the {{ label }}?", ASK_FOR_HEADING),
  askRange: "For which dates?",
  choices: "Choose from: {{ labels }}{% if more > 0 %} and {{ more }} more{% endif %}.",
  ambiguous: `${byLabel("Which {{ label }}", "For “{{ label }}”, which")} do you mean by “{{ given | truncate: 80 }}”?`,
  notAChoice: `“{{ given | truncate: 80 }}” isn't ${byLabel("a {{ label }} that I know", "a choice for “{{ label }}”")}.`,
  noSuchDate: "There is no such date as “{{ given | truncate: 80 }}”.",
  unclear: `I can't work out ${THE_LABEL} from “{{ given | truncate: 80 }}”.`,
  invalid: `${LABEL_AS_SUBJECT} {{ rule }}.`,
  unknownParameter:
    "{{ title }} has no parameter “{{ param | truncate: 64 }}”.{% if known.size > 0 %} It takes {{ known }}.{% endif %}",
  noChoices: "I couldn't fetch the choices for **{{ title }}** ({{ code }}). Please try again later.",
  ran: "_{% if titles.size > 0 %}Ran: {{ titles }}.{% unless changed %} Nothing was changed.{% endunless %}{% else %}No skill ran for this reply.{% endif %}_",
  dropped: "The request that was waiting has been dropped.",
  tokensSpent:
    "_{% if whose == 'own' %}You have used your{% else %}This bot has used its{% endif %} language-model allowance for today. Until midnight UTC I understand only plain requests and commands._",
  unfinished: "If your message asked for more than this, please ask for the rest separately.",
  leftOut:
    "I couldn't apply {% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %}, so this leaves {% if unused.size > 1 %}those{% else %}that{% endif %} out.",
  cantApply:
    "**I can't apply** {% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %}. If you say yes, I go ahead now with only what is shown here.",
  queued:
    "After this I'll get to {% for each in requests %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %}.",
  tooManyRequests:
    "I take up to {{ limit }} requests at a time, so please send these again afterwards: {% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %}.",
  openForm: "Fill in a form",
  edit: "Edit",
  submitForm: "Submit",
  closeForm: "Close",
  trueValue: "Yes",
  falseValue: "No",
  timeOf: "{{ label }}: time ({{ timezone }})",
  fillIn: `Please fill in ${THE_LABEL}.`,
  secretKept: "Already given. Leave it empty to keep it.",
  secretInForm: "Use the form to keep it out of this chat.",
  staleForm: "That form's request is no longer open, so nothing was done with it.",
  resume: "Back to **{{ title }}**.",

  confirm:
    "**{{ title }}**{% if summary %}: {{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label | capitalize }}:{% for row in each.rows %}\n  - {{ row }}{% else %} {{ each.value }}{% endfor %}{% endfor %}\n\nShall I go ahead? Please confirm with yes or no.",
  noValue: "(none)",
  yes: "Yes, go ahead",
  no: "No, cancel",
  expired: "That confirmation has expired, so here it is again.",
  changed: "Something has changed since I asked, so please look again.",
  unclearYes: "I'm not sure whether that is a yes, so I have done nothing yet.",
  allStruck: "All of that is struck out, so I have done nothing with it.",
  struckLeftOut: "I left out the words that are struck out.",
  putOff: "**{{ title }}** has not been carried out. I'll come back to it after this.",
  replaced: "This replaces your earlier request for **{{ title }}**, which was not carried out.",
  unseen: "You wrote that before this question reached you, so I haven't taken it as your answer.",
  otherThread: "My latest question is in another thread, so I haven't taken that as your answer. Here it is again.",
  nothingToConfirm: "Nothing is waiting for a yes.",
  staleButton: "That button is no longer in use.",
  foreignButton: "That button is for someone else.",
  atWork: "Working…",
  isAtWork: "is working…",
  continueInChannel: "Continue in the channel",
  noPrivateChat:
    "My answer is private, but I can't message you directly. Add or unblock this app for yourself, then ask me there.",
  noDirectMessages:
    "My answer is private, and I can't send you a direct message. Allow direct messages from this server, or ask with /{{ command }}.",
  offerExpired: "That file is no longer kept. Please ask for it again.",
  forbiddenButton: "You aren't permitted to use “{{ label }}”.",
  typedActions:
    "To act on this, reply with {% for each in labels limit: 5 %}“{{ each }}”{% unless forloop.last %} or {% endunless %}{% endfor %}{% if labels.size > 5 %}, and so on{% endif %}.",
  acted: "✓ {{ label }}: {{ name }}",
  cancelled: "Cancelled. Nothing was done.",
  nothingToCancel: "There is nothing to cancel.",
  reset: "Done. We are starting afresh.",

  done: "Done.",
  empty: "Nothing found.",
  noSuchRow: "There is no such entry in the last result.",
  fromResult:
    "From **{{ title }}**{% for each in params %}{% if forloop.first %} ({% endif %}{{ each.label }}: {{ each.value | truncate: 40 }}{% if forloop.last %}){% else %}, {% endif %}{% endfor %}.",
  rowsKept:
    "{% if conditions.size == 0 %}{{ total }} in all.{% else %}**{% if matched == 0 %}None{% else %}{{ matched }}{% endif %} of {{ total }}** {% if matched == 1 %}matches{% else %}match{% endif %}: {{ conditions | join: '; ' }}.{% endif %}",
  condition: CONDITION,
  rowsSorted:
    "{% if limit %}The {% if limit > 1 %}{{ limit }} {% endif %}{% else %}Sorted with the {% endif %}{% case kind %}{% when 'date' %}{% if descending %}latest{% else %}earliest{% endif %}{% when 'number' %}{% if descending %}highest{% else %}lowest{% endif %}{% else %}alphabetically {% if descending %}last{% else %}first{% endif %}{% endcase %}{% if column %}{% if limit %} by{% endif %} {{ column }}{% endif %}{% unless limit %} at the top{% endunless %}{% if isTied %}, with ties{% endif %}.",
  rowsCut: "The first {{ limit }}.",
  groupsFound: "By {{ column }}, there {% if groups == 1 %}is 1 group{% else %}are {{ groups }} groups{% endif %}.",
  unitsApart: "Each currency or unit is taken on its own.",
  rowsSkipped: "I left out {{ skipped }} with no value to go by, or one in another currency or unit.",
  figure:
    "{% case kind %}{% when 'sum' %}total {{ column }}{% when 'average' %}average {{ column }}{% else %}count{% endcase %}",
  ownTotal: "The result's own “{{ label }}” is {{ value }}.",
  whichColumn: "Which should “{{ given | truncate: 80 }}” go by: {{ columns | join: ' or ' }}?",
  noQuery: "I can't work that out from the “{{ column }}” of this result.",
  replyCut: `…and ${LEFT}. Say “more” to see the rest.`,
  confirmationCut: `…and ${LEFT}. **A yes covers all of it, including what isn't shown.** Say “more” to see the rest first, or answer yes or no.`,
  sensitiveReplyCut: `…and ${LEFT}. This reply may hold sensitive values, so I don't keep the rest. Please ask for less at a time.`,
  moreColumns: "_Each has {{ count }} more fields. Say “the first one” to see a row whole._",
  morePages: "There are more than these. Say “more” for the next page.",
  restGone: "I no longer have the rest of that. Please ask again.",
  resultFlags: "_The result is marked: {{ flags }}._",
  fault: "**{{ title }}** failed ({{ code }}), so I have no result. Please try again later.",
  notStarted: "**{{ title }}** couldn't be started ({{ code }}), so nothing was done. Please try again later.",
  timeout: "**{{ title }}** took too long and was stopped ({{ code }}), so I have no result. Please try again later.",
  outcomeUnknown:
    "**{{ title }}** was started but gave no result ({{ code }}), so its outcome is unknown. I haven't tried again: please check whether it went through before you repeat it.",
  broken: "Something went wrong on my side, and I couldn't handle that message. Please try again.",
  tooLong: "That message is too long: the limit is {{ limit }} characters.",
  tooFast: "That is more than {{ limit }} requests in a minute. Please wait a moment and try again.",
  files: "I can't receive files here, so I left out {{ files }}.",
  filesOnlyDirect:
    "Here I only get a picture that is pasted in. To attach a file, ask me again in your personal chat with me.",
  filesUnwanted: "Nothing that I can do for you takes a file, so I left out {{ files }}.",
  filesAnonymous: "I only take files from people who are signed in, so I left out {{ files }}.",
  filesTooMany: "I take up to {{ most }} files at a time, so I left out {{ files }}.",
  filesTooLarge: "A file may be at most {{ megabytes }} MB, so I left out {{ files }}.",
  filesOverAllowance: "You have sent all the files that one day allows, so I left out {{ files }}.",
  filesUnfetched:
    "I couldn't fetch {{ files }}. Please attach {% if files.size > 1 %}them{% else %}it{% endif %} again.",
  filesUnused:
    "{% if areEarlier %}I left out the earlier {{ files }}.{% else %}I had no use for {{ files }} here, so I left {% if files.size > 1 %}them{% else %}it{% endif %} out.{% endif %}",
  filesMistyped: `${LABEL_AS_SUBJECT} must be {{ types | join: ' or ' }}, so I left out {{ files }}.`,
  filesHeld:
    "I have received {{ files }}. {% if tries.size > 0 %}What shall I do with {% if files.size > 1 %}them{% else %}it{% endif %}? You could try {% for each in tries %}“{{ each | truncate: 60 }}”{% unless forloop.last %} or {% endunless %}{% endfor %}.{% endif %}",
  askFile: `Please attach ${byLabel("the {{ label }}", "a file for “{{ label }}”")}.`,
  whichFile: `Which of these files is ${byLabel("the {{ label }}", "for “{{ label }}”")}?`,
  fileLink: "[{{ name }}]({{ url }}) ({{ size }}). The link works for {{ hours }} hours.",
  fileAttached: "Attached: {{ name }} ({{ size }}).",
  fileUnsendable:
    "I have {{ name }} for you, but can't send it here. An admin can set SKILLWAY\\_URL, so that I can give a link.",
  filePrivate: "There is a file that is for you alone, and others read along here. Please ask me in a direct message.",
  filesCut: "I send up to {{ most }} files with a reply, so I left out {{ count }} more.",
  offerFile: "Or say “as a file” to get all of it as CSV.",
  tableAsFile: "The CSV file has {% if rows == 1 %}the 1 row{% else %}all {{ rows }} rows{% endif %} of this result.",
  noTable: "That result has no table to put in a file.",
  tableAnonymous: "I only make files for people who are signed in.",
  timezone: "_I don't know your time zone, so I used {{ timezone }}._",

  setAside:
    "Sorry: I tried several times and couldn't handle that message, so I have set it aside. Nothing was changed.",

  working:
    "Working on it. I'll post the result of **{{ title }}** here.{% if canStop %} Say “cancel” to stop it.{% endif %}",
  progress: "**{{ title }}**: {% if text %}{{ text }}{% else %}{{ done }} of {{ total }} steps have ended.{% endif %}",
  stillWorking:
    "**{{ title }}** is still running{% if total > 0 %}: {{ done }} of {{ total }} steps have ended{% endif %}. I'll post the result here.",
  stillWaiting: "**{{ title }}** is still waiting for approval (request {{ ids }}). I'll tell you the outcome here.",
  jobEnded: "**{{ title }}** {% if error %}has ended without success ({{ error }}){% else %}is done{% endif %}.",
  stopping:
    "Stopping **{{ title }}**.{% if isChanging %} A change that is already under way will be finished.{% endif %}",
  askToStop:
    "{% if waitingFor %}Do you mean to withdraw your request for **{{ title }}**, which is waiting for approval?{% else %}Do you mean to stop **{{ title }}**, which is still running?{% endif %}",
  yesStop: "Yes, cancel it",
  noKeep: "No, keep it",
  leftRunning: "All right, I have left it as it is.",
  jobCancelled: "**{{ title }}** was cancelled.",
  stoppedEarly:
    "**{{ title }}** {% if code == 'CANCELLED' %}was cancelled{% elsif code == 'TIMEOUT' %}ran out of time{% else %}stopped before its end{% endif %}. This is how far it got:",
  step: "**{{ title }}**: {% if status == 'skipped' %}not needed{% elsif status == 'not-run' %}never ran{% elsif isList %}{{ done }} of {{ calls }} done{% if failed > 0 %}, {{ failed }} failed{% endif %}{% if dropped > 0 %}, {{ dropped }} never ran{% endif %}{% elsif status == 'done' %}done{% elsif isUnknown %}outcome unknown{% else %}failed{% endif %}",
  stepFault: "It gave no result ({{ code }}).",
  stepUnknown: "It was started but gave no result ({{ code }}). Please check whether it went through.",

  awaitsApproval:
    "**{{ title }}** needs someone else's approval, so I have asked for it (request {{ id }}). I'll tell you the outcome here.",
  awaitsApprover:
    "**{{ title }}** needs someone else's approval, and I couldn't reach anyone to ask. It waits as request {{ id }} under Approvals in the admin console. Please tell {% if approvers.size > 0 %}{{ approvers }}{% else %}someone who holds {{ permission }}{% endif %}, who can also send me `!approve {{ id }}`. I'll tell you the outcome here.",
  approversBarred:
    "**{{ title }}** needs someone else's approval, but **nobody can give it yet**. {% for each in barred %}{% if each.barrier == 'lacksPermission' %}{{ each.email }} is to decide, and lacks the permission {{ permission }}.{% else %}{{ each.email }} is to decide, and I can't tell that they are someone other than you.{% endif %} {% endfor %}Please ask an admin to put that right. Request {{ id }} stays open until it expires, or you say “cancel”.",
  namedInVain:
    "{{ requester }} asks for approval of **{{ title }}**, and you are named to decide, but {% if barrier == 'lacksPermission' %}you lack the permission {{ permission }}{% else %}I can't tell that you are someone else{% endif %}. Once an admin has put that right, send me `!review {{ id }}`.",
  card: "{{ requester }}{% if email %} ({{ email }}){% endif %} asks for approval of **{{ title }}**{% if playbook %}, a step of {{ playbook }}{% endif %}{% if summary %}: {{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label | capitalize }}: {{ each.value }}{% endfor %}\n\nOpen until {{ until }} ({{ timezone }}). You can also send `!approve {{ id }}`, or `!refuse {{ id }}` and your reason.",
  sealedCard: "A private request for **{{ title }}** awaits approval. To see it, send me `!review {{ id }}` directly.",
  closedCard:
    "{% if sealed %}A private request for **{{ title }}**{% else %}{{ requester }} asked for approval of **{{ title }}**{% if summary %}: {{ summary }}{% endif %}\n{% for each in params %}\n- {{ each.label | capitalize }}: {{ each.value }}{% endfor %}{% endif %}\n\n**{% case end %}{% when 'approved' %}Approved by {{ by }}{% when 'refused' %}Refused by {{ by }}{% when 'withdrawn' %}Withdrawn{% else %}Expired{% endcase %}** (request {{ id }}).",
  withdrawnNotice: "Request {{ id }} for **{{ title }}** was withdrawn, so there is nothing left to decide.",
  approve: "Approve",
  refuse: "Refuse",
  review: "Review",
  showFiles: "Show files",
  filesForApprovers: "To see the files, send me `!review {{ id }}` directly.",
  filesWithheld: "I can't pass on {{ files }}: a file that may hold a sensitive value is for its owner alone.",
  youApproved: "You approved request {{ id }}. The requester will hear the outcome.",
  youRefused: "You refused request {{ id }}. The requester will be told.",
  decidedBy: "{{ by }} {% if agreed %}approved{% else %}refused{% endif %} request {{ id }}.",
  unclearDecision:
    "Was that your answer to a request for approval? I have done nothing yet: only a request's buttons or commands decide it.",
  noSuchApproval: "There is no such request for approval.",
  approvalClosed:
    "That request is no longer open: {% if by %}{{ by }} {% if agreed %}approved{% else %}refused{% endif %} it{% else %}it was decided or cancelled, or it has expired{% endif %}.",
  ownRequest: "You can't decide your own request. Someone else must.",
  maybeOwnRequest:
    "That was asked on another platform, and without both email addresses I can't tell that you are someone else. Decide it there.",
  onlyActing: "In the playground you only act as someone, so you can't decide requests here. Use the Approvals page.",
  lacksPermission: "Deciding that request takes the permission {{ permission }}, which you don't hold.",
  notAnApprover: "That request was sent to someone else, and only they may decide it.",
  approvedBy: "Approved by {{ approvers }}.",
  notDone: "**{{ title }}** was not carried out.",
  refusedBy: "{{ by }} refused it{% if reason %}: {{ reason }}{% else %}.{% endif %}",
  approvalExpired: "Nobody approved it in time, so the request has expired.",

  askTime:
    "{% if repeats %}At what time of day{% else %}When exactly{% endif %} should I run **{{ title }}**? Give a time such as “9am” or “17:30”, or say “now”.",
  askHalfOfDay: "Do you mean before or after noon? Say “am” or “pm”.",
  askWeekday: "On which day of the week, and at what time? Say, for example, “Monday at 9am”.",
  askDayOfMonth:
    "On which day of the month, and at what time? Say a day up to “the 28th”, or “the last day of every month”.",
  unclearTime:
    "I can't follow {% if said %}“{{ said | truncate: 80 }}”{% else %}that timing{% endif %} exactly, so I have done nothing yet. When should I run **{{ title }}**? I can keep to times in {{ timezone }} such as {% if repeats %}“every weekday at 9am”, “Mondays and Thursdays at 17:30”, “on the 1st of every month at 8am” or “every 15 minutes”{% else %}“at 11pm”, “Friday at 9am” or “in 20 minutes”{% endif %}.",
  timePassed: "That time has passed. When should I run **{{ title }}** instead? Give a day and a time, or say “now”.",
  noSuchTime: "There is no such time on that day. When should I run **{{ title }}** instead?",
  onlyReadsRepeat:
    "**{{ title }}** changes things, so I don't repeat it unasked, and have done nothing. I can do it once, now or at a time that you give.",
  secretsDontRepeat:
    "**{{ title }}** takes a sensitive value, which I don't keep, so I can't repeat it. I can do it once.",
  tooOften: "That is too often, so I have scheduled nothing: the limit is once in {{ limit }} minutes.",
  laterNeedsSignIn: "I can do things later only for someone who is signed in, so I have done nothing.",
  dueOnce: "once, on {{ moment }} ({{ timezone }})",
  dueRepeating:
    "{% if kind == 'interval' %}every {% if minutes == 60 %}hour{% elsif minutes > 60 %}{{ minutes | divided_by: 60 }} hours{% else %}{{ minutes }} minutes{% endif %}{% if isWorkdays %} on weekdays{% elsif days.size > 0 %} on {{ days | join: ', ' }}{% endif %}{% else %}{% if kind == 'monthly' %}on {% if day == 'last' %}the last day{% else %}day {{ day }}{% endif %} of every month{% elsif isWorkdays %}every weekday{% elsif days.size > 0 %}every {{ days | join: ', ' }}{% else %}every day{% endif %} at {{ time }}{% endif %} ({{ timezone }})",
  forLater:
    "I'll schedule this to run **{{ when }}**{% if first %}, first on {{ first }}{% endif %}. For another time, name it, or say “now”.{% if isAssumed %} I don't know your time zone, so I assumed that one.{% endif %}{% if needsApproval %} It needs someone else's approval, which I'll ask for at that time.{% endif %}{% if moving.size > 0 %} Each run works out the {{ moving | join: ' and ' }} anew from your words: shown here is what they mean today.{% endif %}{% if fixed.size > 0 %} **Every run has the same {{ fixed | join: ' and ' }}.**{% endif %}",
  laterRows:
    "I'll try to apply {% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %} to the result, and tell you then if I can't.",
  laterLeftOut:
    "**I can't apply** {% for each in unused %}“{{ each | truncate: 80 }}”{% unless forloop.last %}, {% endunless %}{% endfor %}. If you say yes, I schedule only what is shown here.",
  scheduled:
    "Scheduled: **{{ title }}**, {{ when }}. I'll send the result {% if isSentDirectly %}to you alone{% else %}here{% endif %}. To call it off, send `!unschedule {{ id }}`.",
  tooManySchedules:
    "You already have {{ limit }} schedules, which is the limit, so I haven't added this one. `!schedules` lists them.",
  schedules:
    "{% if schedules.size > 0 %}Your schedules:\n{% for each in schedules %}\n- `{{ each.id }}` **{{ each.title }}**{% if each.values.size > 0 %} ({{ each.values | join: ', ' | truncate: 120 }}){% endif %}: {{ each.when }}{% if each.next %}, next on {{ each.next }}{% endif %}{% endfor %}\n\nTo call one off, send `!unschedule` and its id.{% elsif hidden == 0 %}You have no schedules. To make one, ask for something and say when, such as “every weekday at 9am”.{% endif %}{% if hidden > 0 %}\n\nAsk me in a direct message for those that don't belong here.{% endif %}",
  schedulesStand: "I have changed nothing. To move a schedule, call it off and ask again.",
  unscheduled: "Schedule {{ id }}{% if title %} for **{{ title }}**{% endif %} is called off.",
  noSuchSchedule: "You have no schedule “{{ id | truncate: 20 }}”. It may have run already. `!schedules` lists yours.",
  jobs: "{% if jobs.size > 0 %}Under way for you:\n{% for each in jobs %}\n- **{{ each.title }}**: {% if each.approvals.size > 0 %}waiting for approval (request {{ each.approvals }}){% else %}running{% endif %}{% endfor %}{% elsif hidden == 0 %}Nothing is running or waiting for you.{% endif %}{% if hidden > 0 %}\n\nAsk me in a direct message for those that don't belong here.{% endif %}",
  approvals:
    "{% if theirs.size > 0 %}Waiting for your decision:\n{% for each in theirs %}\n- **{{ each.title }}**, asked by {{ each.requester }}: `!review {{ each.id }}`{% endfor %}{% else %}Nothing is waiting for your decision.{% endif %}{% if own.size > 0 %}\n\nYour own requests:\n{% for each in own %}\n- **{{ each.title }}** (request {{ each.id }}){% endfor %}{% endif %}",
  askDirectly: "Others can read along here. Please ask me that in a direct message.",
  scheduledRun:
    "_{{ title }}, as you scheduled{% if repeats %}. To stop it, send `!unschedule {{ id }}`.{% else %}:{% endif %}_",
  notServed: "It didn't run, since {{ title }} is no longer served as it was when you asked.",
  becameChange: "It didn't run, since {{ title }} now changes things, and only a read may repeat.",
  tooLate: "It didn't run: I was away at that time, and it is now too late to make the change unasked.",
  noDates: "It didn't run, since I couldn't work out its dates for today.",
  noPrivatePlace: "It didn't run, since {{ title }} answers in private only, and I can't reach you directly.",
  postCut: `…and ${LEFT}.`,

  handedOff:
    "{% if reason == 'failures' %}I don't seem to be helping, so I{% else %}I{% endif %} have passed a summary of this conversation to a person.",
  noHandoff: "I can't pass you on: nobody is set up to take over from me.",
  handoffFailed: "I tried to pass this conversation to a person, and couldn't reach them. Please try again later.",
  handoffSummary:
    "{{ name }} ({{ caller.email | default: caller.id }}) {% if reason == 'asked' %}asks for a person{% else %}has had three requests fail in a row{% endif %} on {{ place.platform }}, in {{ place.channel }}.{% for message in messages %}\nThey wrote: {{ message }}{% endfor %}{% for call in calls %}\n{{ call.skill }}: {{ call.status }}{% for step in call.steps %}; {{ step.id }} {{ step.status }}{% endfor %}{% endfor %}",

  connectFirst:
    "{% if why == 'ended' %}Your connection to {{ title }} has ended. {% elsif why == 'unreadable' %}I can no longer read your connection to {{ title }}, since this server's encryption key has changed. {% endif %}**{{ skill }}** uses your own {{ title }} account. Connect it with this link, which is only for you{% if byItself %}, and I'll carry on{% else %}, and then tell me to go on{% endif %}.",
  connectionsHelp: "`!connections` shows which of your accounts at other services are connected.",
  connectLink: "Connect {{ title }}",
  connectInPrivate:
    "That needs your own {{ title }} account, and I can't give you a private link here. Send me `!connect {{ name | raw }}` in a direct message, and then ask again.",
  connectSignIn: "Please sign in before you connect {{ title }}.",
  connectRefused:
    "That is no connection's name, nor a code from a link that I gave you, or else it is used or expired. Ask again for a new link. `!connections` lists the names.",
  connected: "{{ title }} is connected.",
  connectionState:
    "**{{ title }}**: {% if connected %}connected. `!disconnect {{ name | raw }}` ends that.{% else %}not connected. `!connect {{ name | raw }}` gives you a link.{% endif %}",
  noConnections: "There are no accounts to connect here.",
  unknownConnection: "There is no connection named {{ name }}.",
  disconnected:
    "{% if outcome == 'none' %}{{ title }} wasn't connected.{% else %}{{ title }} is disconnected, and I have deleted your tokens.{% endif %}{% if outcome == 'forgotten' %} I couldn't have them revoked, so please also remove this app in your {{ title }} account's settings.{% endif %}",
  pageConnected: "{{ title }} is connected",
  pageConnectedText:
    "{% if goesOn %}You can close this page and go back to the chat. A request that was waiting goes on there.{% else %}You can close this page, and go on where you asked.{% endif %}",
  pageCode: "One more step",
  pageCodeText: "To connect {{ title }}, send this to the bot within 10 minutes, from the account that got the link:",
  pageCodeWarning:
    "Did someone else send you the link? Then close this page and give the code to nobody. With it, they could act as you in {{ title }}.",
  pageDeclined: "{{ title }} was not connected",
  pageDeclinedText: "Access wasn't granted, so nothing was done. If you change your mind, open the link again.",
  pageFailed: "{{ title }} couldn't be connected",
  pageFailedText:
    "Nothing was done. Please open the link again in a moment. If that doesn't help, tell whoever runs the bot: its log has the cause.",
  pageSpent: "This link is used or has expired",
  pageSpentText: "Ask the bot again. If you still need to connect, it will give you a new link.",

  linkCode:
    "To link another account of yours to this one, send me `!link {{ code }}` from it within 10 minutes. Keep the code to yourself: whoever sends it gets your permissions.",
  linkElsewhere: "Send me `!link` from your Slack or Teams account to get a code, then send `!link CODE` here.",
  linkRefused: "That code is wrong, used or expired. Send me `!link` from your other account for a new one.",
  linkExposed:
    "Others can read that code here, so I have withdrawn it. Get a new one, and send it in a direct message.",
  linkNeedless:
    "This account can't be linked: {% if email %}it already counts as {{ email }}{% else %}you aren't signed in{% endif %}.",
  linked: "This account is now linked to {{ email }}. `!unlink` undoes that.",
  unlinked: "Unlinked.",
  notLinked: "No account is linked to this one.",
};

export type Phrase = keyof typeof ENGLISH;
