yes-or-no = [Y/n]
answer-yes-or-no = Type y for yes or n for no, and press Enter.
no-terminal =
    Setup asks questions, so it needs a terminal. Open one in this folder and type: { $again }
    Or do without it: copy the token from your application's Bot page at { $portal }
    and write it in { $file } as the line DISCORD_TOKEN=your-token
    Then start the bot, which prints its links: { $run }
stopped = Setup was stopped. To take it up again: { $again }
then-again = Then run setup again: { $again }

## The token

where-the-token-is =
    The bot needs a token, which is its password for Discord. Show it to nobody.
      1. Open { $portal } and log in.
      2. Choose New Application and give it a name, or open the one that you have.
      3. Choose Bot on the left, then Reset Token, then Copy.
paste-token = Paste the token and press Enter (nothing will show; Ctrl+C stops):
pasted-nothing = Nothing was pasted. Try a right-click, Ctrl+Shift+V, or Cmd+V on a Mac.
pasted-application-id = That is the Application ID, not the token. The token is on the Bot page, under Reset Token.
pasted-public-key = That is the Public Key, not the token. The token is on the Bot page, under Reset Token.
pasted-client-secret = That is the Client Secret, not the token. The token is on the Bot page, under Reset Token.
pasted-link = That is a link, not the token. The token is on the Bot page, under Reset Token.
pasted-words = That is not a token, which is one long word with two dots in it. Copy it again.
token-rejected = Discord rejected that token. On the Bot page, choose Reset Token and copy the new one.
token-works = The token works: it belongs to { $name }.
keep-token = The token in .env works: it belongs to { $name }. Keep it?
saved-token-fails = The token in .env does not work, so a new one is needed.
unreachable = Discord could not be reached ({ $cause }). Check the internet connection.
untrusted =
    Python does not trust Discord's certificate. On a Mac, open Install Certificates.command in
    Python's folder under Applications; elsewhere, check the clock and update the system.
saved = The token is saved in { $file }, which only its owner can read.
saved-for-all = The token is saved in { $file }. It could not be closed to this computer's other users.
not-saved = { $file } could not be written ({ $cause }), and is as it was. Use a folder of your own, on a disk with room.
environment-wins =
    Careful: this terminal has another DISCORD_TOKEN in its environment, which wins over the file.
    Remove it from wherever it is set. For this window, type: { $system ->
        [nt] set DISCORD_TOKEN=  (in PowerShell: Remove-Item Env:DISCORD_TOKEN)
       *[posix] unset DISCORD_TOKEN
    }

## The application

set-installs =
    Discord's Add App button should add the bot to a server, with the permissions that it needs,
    and let people add the game to their own account. Set it so?
set-icon = The app has no icon. Give it our ace of coins?
set-description =
    The app has no description. Give it this one?
      { $description }
description = Play Chinchón, the Spanish rummy, with friends or computers. Type /play, /solo or /learn.
changed = The app is updated.
not-changed =
    The app was not changed ({ $cause }). The bot works all the same;
    run setup again later, or use the portal's Installation and General Information pages.

## The end

invite-link =
    Add the bot to your server:
      { $link }
install-link =
    Add it to your own account, to play in any chat:
      { $link }
no-install-link = User Install is off, so there is no link for adding the game to an account.
start =
    The bot plays only while its window is open and this computer is on.
    Start it, now and each time, from { $folder } with:
      { $run }
