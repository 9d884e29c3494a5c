"""Why a connector gave no answer, and what to do about it."""

from clausegate.domain.phrase import Phrase

BAD_ADDRESS = Phrase(
    "地址应形如 https://主机/路径，不含用户名、密码或 ? 参数；只有本机地址可用 http://。",
    "An address looks like https://host/path, with no user name, password or ? query. "
    "Only this machine may use http://.",
)
BAD_COMMAND = Phrase(
    "请填写地址或完整的命令：引号须成对，令牌的变量名只含字母、数字和下划线。",
    "Give an address or a whole command: quotes in pairs, and a token variable of letters, digits and _.",
)
BAD_TOKEN = Phrase(
    "令牌含有空格或中文字符，请重新复制。", "The token holds a space or an odd character. Copy it again."
)
NO_TOKEN = Phrase(
    "没有令牌。请在“设置 › 连接器”中填写。", "There is no token. Enter one under Settings › Connectors."
)
UNAPPROVED = Phrase(
    "这条命令来自导入的技能包，尚未获您批准。请在“设置 › 连接器”中查看。",
    "This command came with an imported pack and is not approved. Read it under Settings › Connectors.",
)
DENIED = Phrase(
    "令牌被拒绝。请核对令牌；点数用完也会如此。",
    "The token was refused. Check it; an account with no points left is refused too.",
)
SLOW = Phrase("未在限定时间内应答。请稍后重试。", "It did not answer in time. Try again later.")
UNREACHABLE = Phrase(
    "连接失败，或对方不是 MCP 服务。请检查地址和网络。",
    "The connection failed, or that is no MCP server. Check the address and the network.",
)
NOT_STARTED = Phrase(
    "命令无法启动，或未应答即退出。请在终端中试运行。",
    "The command did not start, or ended without answering. Try it in a terminal.",
)
BROKE_OFF = Phrase(
    "已连接，但查询被拒绝或中断。请稍后重试。",
    "It connected, but the look-up was rejected or broke off. Try again later.",
)
NO_TOOL = Phrase(
    "该服务没有本程序能用的查询工具。请核对地址。",
    "The server has no look-up tool that ClauseGate knows. Check the address.",
)
EMPTY = Phrase(
    "已连接，但试查没有返回结果，不能算作可用。请核对订阅范围。",
    "It connected, but a test look-up came back empty. Check what your subscription covers.",
)
UNREADABLE = Phrase(
    "无法读懂它的答复。请到该服务的网站上查询。", "Its reply could not be read. Use the service's own site."
)
CODES = {
    "90001": Phrase("点数已用完。请向服务商充值。", "The account's points are spent. Top it up."),
    "90002": Phrase(
        "已达到成员用量上限。请联系账户管理员。", "The member's limit is reached. Ask the account's owner."
    ),
    "900908": Phrase(
        "未订阅这项服务。请向服务商开通。", "This service is not subscribed to. Ask the vendor."
    ),
}


def status(code: int) -> Phrase:
    return Phrase(
        f"服务返回 HTTP {code}。请核对地址，或稍后重试。",
        f"The server answered HTTP {code}. Check the address, or try again later.",
    )


def reported(words: str) -> Phrase:
    return Phrase(
        f"服务报错：{words}。请稍后重试。", f"The server reported an error: {words}. Try again later."
    )


def unreadable_pack(error: Exception) -> Phrase:
    return Phrase(
        f"无法读取该技能包的 .mcp.json（{error}）。请联系其作者。",
        f"The pack's .mcp.json could not be read ({error}). Tell its author.",
    )
