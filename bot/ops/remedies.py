"""What a host can do when Discord refuses the commands. The log and `check` say the same."""

import re

PORTAL = "https://discord.com/developers/applications"

_BY_CAUSE = {
    r"^401 ": f"The token is no longer valid: use Reset Token on the Bot page at {PORTAL}, put the"
    " new one in DISCORD_TOKEN, and restart the bot.",
    r"code: 30032\b": "The application has too many commands. Stop any other program that uses"
    f" this token, or give this bot an application of its own at {PORTAL}, and restart the bot.",
    r"code: 30034\b": "The application has made too many commands today. Stop any other program"
    " that uses this token, and leave the bot running: Discord accepts them within a day.",
    r"code: 50035\b": f"Tick Guild Install and User Install on the Installation page at {PORTAL},"
    " and restart the bot. If both were ticked, the fault is the bot's: upgrade it, or report"
    " this line.",
    r"^403 ": f"Look for a notice from Discord on the application's page at {PORTAL}, do as it"
    " says, and restart the bot.",
}


def for_refused_commands(cause: str) -> str:
    return next(
        (remedy for pattern, remedy in _BY_CAUSE.items() if re.search(pattern, cause)),
        "Restart the bot. If they are refused again, upgrade it, or report this line.",
    )
