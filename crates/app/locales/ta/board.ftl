board-label = பலகை
board-again = { $change }, மீண்டும்
board-reserve = கையிருப்பு
board-debt = கடன் { $count }
