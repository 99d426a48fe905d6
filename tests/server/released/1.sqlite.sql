BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE games (
	id VARCHAR(16) NOT NULL, 
	version INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	status VARCHAR(8) NOT NULL, 
	listed BOOLEAN NOT NULL, 
	creator VARCHAR(64) NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	bot_due_at DOUBLE, 
	deadline DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('86faybw6vwya',4,'{"id":"86faybw6vwya","version":4,"created_at":1798220132.6279626,"updated_at":1798220132.6551762,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"","player":null,"token":"77d293b7f7f328b075ba169f4e3e6358df86ba341e8afe35ba3f5ed40e363a61","level":null,"left":null,"host":true,"guest":false,"wins":0},{"name":"","player":null,"token":"8a3b6b761a33801cc466adeca8a258c5948cc38e56aaa97f1098e1fc00d0c324","level":null,"left":null,"host":false,"guest":false,"wins":0}],"clock":null,"rules_spec":"classic","deck":"TS TH AC 3C 7C 4D 5D 6D 8D 9D 2D 4H 5H 6H AD AH AS 2C 2H 2S 3D 3H 3S 4C 4S 5C 5S 6C 6S 7D 7H 7S 8C 8H 8S 9C 9H 9S TC TD JC JD JH JS QC QD QH QS KC KD KH KS","opening":null,"moves":["points TS","draw"],"ending":null,"status":"playing","ply":2,"to_act":0,"result":null,"assisted":false,"takebacks":0,"tie_offers":[],"rematch_offers":[],"rematch_id":null,"earlier_games":0,"earlier_ties":0}','playing',0,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79822013265517616272e+09,NULL,NULL);
INSERT INTO "games" VALUES('hnhkcmmba3na',9,'{"id":"hnhkcmmba3na","version":9,"created_at":1798220132.686396,"updated_at":1798220132.7897239,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"Ann","player":"1a97457e0b700395dc638026747f34b51a38e2910d031f0ca4c78de8e0fec4a5","token":null,"level":null,"left":null,"host":true,"guest":false,"wins":0},{"name":"Bob","player":"1902db178e9677264c40fb29018f7805bdc0360aa59be7e77b69a0d276138a80","token":null,"level":null,"left":null,"host":false,"guest":false,"wins":0}],"clock":{"control":{"kind":"bank","seconds":600,"increment":100},"banks":[899.9559454917908,799.9742884635925],"running":null,"since":0.25327134132385254},"rules_spec":"classic","deck":"TS TH AC 3C 7C 4D 5D 6D 8D 9D 2D 4H 5H 6H AD AH AS 2C 2H 2S 3D 3H 3S 4C 4S 5C 5S 6C 6S 7D 7H 7S 8C 8H 8S 9C 9H 9S TC TD JC JD JH JS QC QD QH QS KC KD KH KS","opening":null,"moves":["points TS","draw","points TH","draw","points AC"],"ending":null,"status":"over","ply":5,"to_act":null,"result":{"winners":[0],"reason":"goal"},"assisted":false,"takebacks":0,"tie_offers":[],"rematch_offers":[0,1],"rematch_id":"iy3b52q3in2e","earlier_games":0,"earlier_ties":0}','over',0,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79822013278972387319e+09,NULL,NULL);
INSERT INTO "games" VALUES('iy3b52q3in2e',2,'{"id":"iy3b52q3in2e","version":2,"created_at":1798220132.7897816,"updated_at":1798220132.792925,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"Bob","player":"1902db178e9677264c40fb29018f7805bdc0360aa59be7e77b69a0d276138a80","token":null,"level":null,"left":null,"host":false,"guest":false,"wins":0},{"name":"Ann","player":"1a97457e0b700395dc638026747f34b51a38e2910d031f0ca4c78de8e0fec4a5","token":null,"level":null,"left":null,"host":true,"guest":false,"wins":1}],"clock":{"control":{"kind":"bank","seconds":600,"increment":100},"banks":[599.9967641830444,600.0],"running":0,"since":0.25650715827941895},"rules_spec":"classic","deck":"8S 3D TD TS 3C 7D 5D KS 4S 7C 3S 8D JD JH 3H 8C JS TH 8H QC 4H 7S 2C QH KD 6S AD 9C KH 6D 4D QD AS JC 9H 2H 5S QS 4C 9D 2D 9S 5C 7H 5H 2S KC AH 6C TC AC 6H","opening":null,"moves":[],"ending":null,"status":"playing","ply":0,"to_act":0,"result":null,"assisted":false,"takebacks":0,"tie_offers":[1],"rematch_offers":[],"rematch_id":null,"earlier_games":1,"earlier_ties":0}','playing',0,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79822013279292488097e+09,NULL,6.00253271341323852523e+02);
CREATE TABLE players (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('1a97457e0b700395dc638026747f34b51a38e2910d031f0ca4c78de8e0fec4a5','Ann');
INSERT INTO "players" VALUES('1902db178e9677264c40fb29018f7805bdc0360aa59be7e77b69a0d276138a80','Bob');
CREATE TABLE progress (
	player_id VARCHAR(64) NOT NULL, 
	topic VARCHAR(32) NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (player_id, topic)
);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	creator VARCHAR(64) NOT NULL, 
	record TEXT NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	progress DOUBLE NOT NULL, 
	result JSON, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	game_id VARCHAR(16) NOT NULL, 
	seat INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	player_id VARCHAR(64), 
	guest BOOLEAN NOT NULL, 
	bot VARCHAR(16), 
	name TEXT NOT NULL, 
	outcome VARCHAR(4), 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('86faybw6vwya',0,0,NULL,0,NULL,'Player 1',NULL);
INSERT INTO "seats" VALUES('86faybw6vwya',1,1,NULL,0,NULL,'Player 2',NULL);
INSERT INTO "seats" VALUES('hnhkcmmba3na',0,0,'1a97457e0b700395dc638026747f34b51a38e2910d031f0ca4c78de8e0fec4a5',0,NULL,'Ann','win');
INSERT INTO "seats" VALUES('hnhkcmmba3na',1,1,'1902db178e9677264c40fb29018f7805bdc0360aa59be7e77b69a0d276138a80',0,NULL,'Bob','loss');
INSERT INTO "seats" VALUES('iy3b52q3in2e',0,0,'1902db178e9677264c40fb29018f7805bdc0360aa59be7e77b69a0d276138a80',0,NULL,'Bob',NULL);
INSERT INTO "seats" VALUES('iy3b52q3in2e',1,1,'1a97457e0b700395dc638026747f34b51a38e2910d031f0ca4c78de8e0fec4a5',0,NULL,'Ann',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79822013253636384015e+09,1.79822013253636384015e+09);
CREATE INDEX games_by_status ON games (status, listed);
CREATE INDEX games_by_creator ON games (creator, status);
CREATE INDEX games_by_bot_due_at ON games (bot_due_at) WHERE bot_due_at IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX reviews_by_status ON reviews (status, created_at);
CREATE INDEX seats_by_player ON seats (player_id);
COMMIT;
