explorer = Jelajah
explorer-source = Permainan yang dihitung
explorer-player = Pemain
explorer-side = Sisi pemain
explorer-either-side = Sisi mana saja
explorer-first = Sebagai pemain pertama
explorer-second = Sebagai pemain kedua
explorer-reading = Membaca permainan…
explorer-indexing = Mencari posisinya…
explorer-empty = Tidak ada permainan di sini yang aturannya sama dengan papan ini. Mainlah dulu, atau impor berkas permainan.
explorer-count = { $count ->
    [0] Tidak ada permainan yang mencapai posisi ini.
   *[other] { $count } permainan mencapai posisi ini.
}
explorer-other-rules = { $count } permainan dengan aturan khusus lain tidak dihitung.
explorer-column-move = Langkah
explorer-column-games = Jumlah
explorer-results = { $mover ->
    [first] Hasil pemain pertama
   *[second] Hasil pemain kedua
}
explorer-column-value = Mesin
explorer-share = { $percent }%
explorer-move = { $count ->
    [0] { $move }: belum pernah dimainkan.
   *[other] { $move }: { $count } permainan. Menang { $won }, seri { $drawn }, kalah { $lost }.
}
explorer-proved = Mesin membuktikan { $value }.
explorer-estimated = Mesin memperkirakan { $value }.
explorer-games = Permainan dengan posisi ini
