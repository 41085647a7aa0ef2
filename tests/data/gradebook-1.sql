PRAGMA application_id = 1299081068;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE book (
  stamp INTEGER NOT NULL,
  changes INTEGER NOT NULL,
  restored_at INTEGER
);
CREATE TABLE classes (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL
);
CREATE TABLE pupils (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  number TEXT NOT NULL,
  is_self_named INTEGER NOT NULL
);
CREATE TABLE editions (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  digest TEXT NOT NULL UNIQUE,
  json TEXT NOT NULL
);
CREATE TABLE assignments (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  pack TEXT NOT NULL,
  lessons TEXT NOT NULL,
  is_follow_up INTEGER NOT NULL,
  time INTEGER NOT NULL,
  UNIQUE (class, pack)
);
CREATE TABLE assigned_editions (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  position INTEGER NOT NULL,
  edition INTEGER NOT NULL REFERENCES editions,
  PRIMARY KEY (assignment, position)
) WITHOUT ROWID;
CREATE TABLE assigned_pupils (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  PRIMARY KEY (assignment, pupil)
) WITHOUT ROWID;
CREATE TABLE results (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  digest TEXT NOT NULL,
  source TEXT NOT NULL,
  name TEXT NOT NULL,
  number TEXT NOT NULL,
  pack TEXT NOT NULL,
  time INTEGER NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  is_given INTEGER NOT NULL DEFAULT 0,
  taken_from INTEGER REFERENCES pupils ON DELETE SET NULL,
  is_live INTEGER NOT NULL DEFAULT 0,
  is_late INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_class ON results (class);
CREATE INDEX results_by_digest ON results (digest, class);
CREATE INDEX results_by_pupil ON results (pupil);
CREATE TABLE result_ids (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE INDEX result_ids_by_id ON result_ids (id);
CREATE TABLE answers (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  place TEXT NOT NULL,
  question TEXT NOT NULL,
  is_test INTEGER NOT NULL,
  time INTEGER NOT NULL,
  deed TEXT NOT NULL,
  board TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE TABLE taps (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  place TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  visits TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE TABLE paper_marks (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pack TEXT NOT NULL,
  place TEXT NOT NULL,
  is_right INTEGER NOT NULL,
  time INTEGER NOT NULL,
  PRIMARY KEY (pupil, pack, place)
) WITHOUT ROWID;
CREATE TABLE showings (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pack TEXT NOT NULL,
  place TEXT NOT NULL,
  question TEXT NOT NULL,
  is_test INTEGER NOT NULL,
  time INTEGER NOT NULL,
  PRIMARY KEY (pupil, pack, place, question, is_test)
) WITHOUT ROWID;
CREATE TABLE rooms (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  pack TEXT NOT NULL,
  code TEXT NOT NULL,
  port INTEGER NOT NULL DEFAULT 0,
  is_locked INTEGER NOT NULL DEFAULT 0,
  setting TEXT NOT NULL DEFAULT '',
  opened INTEGER NOT NULL,
  has_ended INTEGER NOT NULL DEFAULT 0,
  games TEXT NOT NULL DEFAULT ''
);
CREATE TABLE sittings (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  lesson TEXT NOT NULL,
  closed INTEGER,
  is_released INTEGER NOT NULL,
  PRIMARY KEY (room, lesson)
) WITHOUT ROWID;
CREATE TABLE seats (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  token TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL,
  result INTEGER REFERENCES results ON DELETE SET NULL,
  left_at INTEGER,
  is_removed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX seats_by_pupil ON seats (pupil);
CREATE INDEX seats_by_result ON seats (result);
CREATE TABLE rated_games (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  source TEXT,
  first INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  second INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  half_points INTEGER NOT NULL CHECK (half_points BETWEEN 0 AND 2),
  time INTEGER NOT NULL
);
CREATE TABLE rated_pupils (
  source TEXT NOT NULL,
  known_as INTEGER NOT NULL,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  PRIMARY KEY (source, known_as)
) WITHOUT ROWID;
CREATE TABLE matches (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id INTEGER NOT NULL UNIQUE,
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  first INTEGER REFERENCES pupils ON DELETE CASCADE,
  second INTEGER REFERENCES pupils ON DELETE CASCADE,
  tag TEXT NOT NULL,
  vote_time INTEGER,
  state TEXT NOT NULL,
  is_over INTEGER NOT NULL DEFAULT 0,
  is_called_off INTEGER NOT NULL DEFAULT 0,
  is_collected INTEGER NOT NULL DEFAULT 0,
  first_has INTEGER NOT NULL DEFAULT 0,
  second_has INTEGER NOT NULL DEFAULT 0,
  last_seat INTEGER,
  rating INTEGER REFERENCES rated_games ON DELETE SET NULL
);
CREATE INDEX matches_by_rating ON matches (rating);
CREATE TABLE votes (
  match INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pit INTEGER NOT NULL,
  PRIMARY KEY (match, pupil)
) WITHOUT ROWID;
INSERT INTO book VALUES (1, 4, NULL);
INSERT INTO classes VALUES (1, '5-A');
INSERT INTO pupils VALUES (1, 1, 'Ayşe Işık', '123', 0);
INSERT INTO pupils VALUES (2, 1, 'Can Su', '310', 0);
INSERT INTO editions VALUES (1, '44408e03dd4a5fb3', '{"format":"mangala-pack","version":1,"id":"example","title":{"tr":"Örnek paket","en":"Example pack"},"rules":"mangala","lessons":[{"id":"repeat-turn","title":{"tr":"Tekrar hamle","en":"The repeat turn"},"steps":[{"id":"intro","type":"explain","position":"start","text":{"tr":"Sağdaki büyük çukur senin hazinen.","en":"The big hollow on the right is your store."},"marks":[{"type":"ring","at":"S-store"},{"type":"arrow","from":"S4","to":"S-store"}]},{"id":"where","type":"predict","move":4,"ask":"landing"},{"id":"watch","type":"demo","moves":[1,2]},{"id":"by-hand","type":"sow","position":"start","move":4},{"id":"find-all","type":"select","position":"1,2,5,0,3,4/2,2,4,6,2,2 8-7 S","find":"repeat-turn"},{"id":"try","type":"task","goal":{"type":"rule","rule":"repeat-turn"},"hints":[{"tr":"Kuyuda birden çok taş varsa biri kuyuda kalır.","en":"If a pit has more than one stone, one stays behind."}],"feedback":{"6":{"tr":"Son taşın hazineni geçti.","en":"Your last stone went past your store."}}},{"id":"check","type":"quiz","text":{"tr":"Art arda kaç tekrar hamle yapabilirsin?","en":"How many repeat turns can you make in a row?"},"choices":[{"text":{"tr":"En çok iki","en":"Two at most"}},{"text":{"tr":"Sınır yok","en":"There is no limit"},"correct":true}]},{"id":"elsewhere","type":"compare","position":"start","variants":["mangala","kalah","kale"],"moves":[4]}]},{"id":"puzzles","title":"Bulmacalar","steps":[{"id":"win-in-2","type":"task","position":"0,0,0,1,2,1/1,0,0,1,5,0 23-14 S","goal":{"type":"win","moves":2}}]}]}');
INSERT INTO editions VALUES (2, '9d7612e13ee4fca3', '{"format":"mangala-pack","version":1,"id":"hafta-1","title":"1. hafta","rules":"mangala","lessons":[{"id":"odev","title":"Ödev","steps":[{"id":"tekrar","type":"task","position":"start","text":"Son taşını hazinene düşür. 2*3 ve _boş_ yazı olarak kalır.","goal":{"type":"rule","rule":"repeat-turn"},"notes":"Öğretmen notu"},{"id":"soru","type":"quiz","text":"Hazinen nerede?","choices":[{"text":"Solda"},{"text":"Sağda","correct":true}]},{"id":"kazan","type":"task","position":"4,2,2,2,0,0/1,0,0,0,1,1 23-12 S","goal":{"type":"win","moves":2}},{"id":"nereye","type":"predict","position":"start","move":2,"ask":"landing"}]}]}');
INSERT INTO assignments VALUES (1, 1, 'example', '', 0, 1800000000001);
INSERT INTO assignments VALUES (2, 1, 'hafta-1', '', 0, 1800000000002);
INSERT INTO assigned_editions VALUES (1, 0, 1);
INSERT INTO assigned_editions VALUES (2, 0, 2);
INSERT INTO assigned_pupils VALUES (2, 1);
INSERT INTO assigned_pupils VALUES (2, 2);
INSERT INTO results VALUES (1, 1, 'd57089d17d771594', 'result-2.json', 'Ayşe Işık', '123', 'example', 1800000007, 1, 0, NULL, 0, 0);
INSERT INTO results VALUES (2, 1, '07e985e02a50e9de', 'mert.json', 'Mert', '7', 'example', 1800000000, NULL, 0, NULL, 0, 0);
INSERT INTO results VALUES (3, 1, 'd25197fdfd2c6d5c', 'result.json', 'Ayşe Işık', '123', 'hafta-1', 1798546905, 1, 0, NULL, 0, 0);
INSERT INTO results VALUES (4, 1, '5f0c1d2e3a4b6978', 'Live class', 'Can Su', '310', 'example', 1800000100, 2, 1, NULL, 1, 0);
INSERT INTO result_ids VALUES (1, 0, '0941fea4c757fa59');
INSERT INTO result_ids VALUES (4, 0, '7a1b2c3d4e5f6071');
INSERT INTO answers VALUES (1, 0, 'repeat-turn/where', 'ee1730bd05b6b9d6', 0, 1800000001000, 'holes N1', '');
INSERT INTO answers VALUES (1, 1, 'repeat-turn/where', 'ee1730bd05b6b9d6', 0, 1800000002000, 'hint', '');
INSERT INTO answers VALUES (1, 2, 'repeat-turn/where', 'ee1730bd05b6b9d6', 0, 1800000003000, 'holes S-store', '');
INSERT INTO answers VALUES (1, 3, 'repeat-turn/find-all', 'f444014ea953927f', 0, 1800000004000, 'holes S4', '');
INSERT INTO answers VALUES (1, 4, 'repeat-turn/try', '2f3bfd399e6e5704', 0, 1800000005000, 'moves 6', '');
INSERT INTO answers VALUES (1, 5, 'repeat-turn/try', '2f3bfd399e6e5704', 0, 1800000006000, 'moves 3', '');
INSERT INTO answers VALUES (1, 6, 'repeat-turn/check', '308aa6f450b751a4', 0, 1800000007000, 'choice 123d4d88', '');
INSERT INTO answers VALUES (4, 0, 'repeat-turn/where', 'ee1730bd05b6b9d6', 0, 1800000100000, 'holes S-store', '');
INSERT INTO taps VALUES (2, 0, 'repeat-turn/where', 'ee1730bd05b6b9d6', 'N1 hint;S-store;');
INSERT INTO taps VALUES (2, 1, 'repeat-turn/find-all', 'd33c629bcb185bcc', 'S4 go;');
INSERT INTO taps VALUES (2, 2, 'repeat-turn/try', '2f3bfd399e6e5704', 'S6 S3;');
INSERT INTO taps VALUES (2, 3, 'repeat-turn/check', '21d34f23512c3f5c', 'option-2;');
INSERT INTO taps VALUES (3, 0, 'odev/tekrar', '3f5fa5a91a3657b0', 'S1 S4;');
INSERT INTO taps VALUES (3, 1, 'odev/soru', '6a8894bf6db719ea', 'option-2;');
INSERT INTO taps VALUES (3, 2, 'odev/kazan', 'a2994b47648a864c', 'S1 S3;');
INSERT INTO taps VALUES (3, 3, 'odev/nereye', '3193291be2399fa8', 'hint S5;');
INSERT INTO paper_marks VALUES (2, 'hafta-1', 'odev/soru', 1, 1800000000000);
INSERT INTO showings VALUES (2, 'example', 'repeat-turn/where', 'ee1730bd05b6b9d6', 0, 1800000150000);
INSERT INTO rooms VALUES (1, 1, 'example', '482913', 8080, 0, '{"type":"state","way":"own-pace","lesson":"repeat-turn","step":"","phase":"open","paused":false,"since":0,"teams":0,"now":0,"team":0}', 1800000000000, 1, '{"type":"hall","access":"open","terms":{"rules":"mangala","opponent":"person","starter":"lot","seed":0,"length":1},"may_choose":true,"rated":true,"players":[]}');
INSERT INTO sittings VALUES (1, 'repeat-turn', 1800000200000, 1);
INSERT INTO seats VALUES (1, 1, 2, '7b3efc0a1c4bc54e7398811f7e474e461a9c00cbc951f33b886a5f207c820ef2', '7a1b2c3d4e5f6071', 4, NULL, 0);
INSERT INTO rated_games VALUES (1, NULL, 1, 2, 2, 1800000300000);
INSERT INTO rated_pupils VALUES ('3c9d5e7f1a2b4c6d', 1, 1);
INSERT INTO matches VALUES (1, 5120733, 1, 1, 2, '', NULL, '{"type":"table","id":5120733,"match":{"rules":"mangala","opponent":"person","starter":"first","seed":7,"length":1,"games":[{"moves":"4 1 6","forfeit":{"loser":"north","cause":"resigned"}}]},"began":1800000250000,"ruling":"none"}', 1, 0, 0, 1, 0, 1, 1);
INSERT INTO matches VALUES (2, 9041126, 1, NULL, NULL, '', 30000, '{"type":"table","id":9041126,"match":{"rules":"mangala","opponent":"person","starter":"first","seed":8,"length":1,"games":[{"moves":""}]},"began":1800000310000,"ruling":"none","vote":true}', 0, 0, 0, 1, 1, 1, NULL);
INSERT INTO votes VALUES (9041126, 2, 4);
COMMIT;
