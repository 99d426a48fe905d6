SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.announce_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('cuttle', json_build_object(
        'kind', 'game', 'from', current_setting('application_name'), 'id', OLD.id, 'version', OLD.version + 1
    )::text);
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.games (
    id character varying(16) NOT NULL,
    version integer NOT NULL,
    document text NOT NULL,
    status character varying(8) NOT NULL,
    listed boolean NOT NULL,
    creator character varying(64) NOT NULL,
    updated_at double precision NOT NULL,
    bot_due_at double precision,
    deadline double precision
);
CREATE TABLE public.players (
    id character varying(64) NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.progress (
    player_id character varying(64) NOT NULL,
    topic character varying(32) NOT NULL,
    value json NOT NULL
);
CREATE TABLE public.reviews (
    id character varying(64) NOT NULL,
    creator character varying(64) NOT NULL,
    record text NOT NULL,
    status character varying(16) NOT NULL,
    progress double precision NOT NULL,
    result json,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL
);
CREATE TABLE public.seats (
    game_id character varying(16) NOT NULL,
    seat integer NOT NULL,
    side integer NOT NULL,
    player_id character varying(64),
    guest boolean NOT NULL,
    bot character varying(16),
    name text NOT NULL,
    outcome character varying(4)
);
CREATE TABLE public.uptime (
    id integer NOT NULL,
    beat_at double precision NOT NULL,
    downtime double precision NOT NULL
);
INSERT INTO public.alembic_version VALUES ('1');
INSERT INTO public.games VALUES ('5xnf7tzn4f2w', 4, '{"id":"5xnf7tzn4f2w","version":4,"created_at":1798220133.091694,"updated_at":1798220133.1605017,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"","player":null,"token":"a9224b90266d1ecc403d58ea319d171125162ac0ca84b0a35c95ce1ba4d09e53","level":null,"left":null,"host":true,"guest":false,"wins":0},{"name":"","player":null,"token":"ffc3338e95b5b921aa392ab1ef6bb853e349c1765671dcfe6d94f51c3cc8d091","level":null,"left":null,"host":false,"guest":false,"wins":0}],"clock":null,"rules_spec":"classic","deck":"TS TH AC 3C 7C 4D 5D 6D 8D 9D 2D 4H 5H 6H AD AH AS 2C 2H 2S 3D 3H 3S 4C 4S 5C 5S 6C 6S 7D 7H 7S 8C 8H 8S 9C 9H 9S TC TD JC JD JH JS QC QD QH QS KC KD KH KS","opening":null,"moves":["points TS","draw"],"ending":null,"status":"playing","ply":2,"to_act":0,"result":null,"assisted":false,"takebacks":0,"tie_offers":[],"rematch_offers":[],"rematch_id":null,"earlier_games":0,"earlier_ties":0}', 'playing', false, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798220133.1605017, NULL, NULL);
INSERT INTO public.games VALUES ('qnhapg6duvuy', 9, '{"id":"qnhapg6duvuy","version":9,"created_at":1798220133.1978908,"updated_at":1798220133.2481608,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"Ann","player":"ad7ed41883c52ade4979df37c51163fbad804259178bedabb038e634e42d7d2f","token":null,"level":null,"left":null,"host":true,"guest":false,"wins":0},{"name":"Bob","player":"c1ff992c8f5c199454b62d7768735111568b999be67cebdc750a13937049460e","token":null,"level":null,"left":null,"host":false,"guest":false,"wins":0}],"clock":{"control":{"kind":"bank","seconds":600,"increment":100},"banks":[899.9773640632629,799.9853253364563],"running":null,"since":0.20872092247009277},"rules_spec":"classic","deck":"TS TH AC 3C 7C 4D 5D 6D 8D 9D 2D 4H 5H 6H AD AH AS 2C 2H 2S 3D 3H 3S 4C 4S 5C 5S 6C 6S 7D 7H 7S 8C 8H 8S 9C 9H 9S TC TD JC JD JH JS QC QD QH QS KC KD KH KS","opening":null,"moves":["points TS","draw","points TH","draw","points AC"],"ending":null,"status":"over","ply":5,"to_act":null,"result":{"winners":[0],"reason":"goal"},"assisted":false,"takebacks":0,"tie_offers":[],"rematch_offers":[0,1],"rematch_id":"nmp4rwhmr73p","earlier_games":0,"earlier_ties":0}', 'over', false, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798220133.2481608, NULL, NULL);
INSERT INTO public.games VALUES ('nmp4rwhmr73p', 2, '{"id":"nmp4rwhmr73p","version":2,"created_at":1798220133.248214,"updated_at":1798220133.2512665,"creator":"12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0","listed":false,"seats":[{"name":"Bob","player":"c1ff992c8f5c199454b62d7768735111568b999be67cebdc750a13937049460e","token":null,"level":null,"left":null,"host":false,"guest":false,"wins":0},{"name":"Ann","player":"ad7ed41883c52ade4979df37c51163fbad804259178bedabb038e634e42d7d2f","token":null,"level":null,"left":null,"host":true,"guest":false,"wins":1}],"clock":{"control":{"kind":"bank","seconds":600,"increment":100},"banks":[599.9968707561493,600.0],"running":0,"since":0.21185016632080078},"rules_spec":"classic","deck":"2D JC TC 5C 9C 7H JS QC 2S 5S TS QS 9S TH 8C 4S JD 7C 3D AH 5D KC 3C 7D 6D AC 3S 6H 5H 9H 7S AS 3H QD 6C 4C 2C AD 8S KD KS 4H 9D KH JH 2H 8D 6S TD QH 8H 4D","opening":null,"moves":[],"ending":null,"status":"playing","ply":0,"to_act":0,"result":null,"assisted":false,"takebacks":0,"tie_offers":[1],"rematch_offers":[],"rematch_id":null,"earlier_games":1,"earlier_ties":0}', 'playing', false, '12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0', 1798220133.2512665, NULL, 600.2087209224701);
INSERT INTO public.players VALUES ('ad7ed41883c52ade4979df37c51163fbad804259178bedabb038e634e42d7d2f', 'Ann');
INSERT INTO public.players VALUES ('c1ff992c8f5c199454b62d7768735111568b999be67cebdc750a13937049460e', 'Bob');
INSERT INTO public.seats VALUES ('5xnf7tzn4f2w', 0, 0, NULL, false, NULL, 'Player 1', NULL);
INSERT INTO public.seats VALUES ('5xnf7tzn4f2w', 1, 1, NULL, false, NULL, 'Player 2', NULL);
INSERT INTO public.seats VALUES ('qnhapg6duvuy', 0, 0, 'ad7ed41883c52ade4979df37c51163fbad804259178bedabb038e634e42d7d2f', false, NULL, 'Ann', 'win');
INSERT INTO public.seats VALUES ('qnhapg6duvuy', 1, 1, 'c1ff992c8f5c199454b62d7768735111568b999be67cebdc750a13937049460e', false, NULL, 'Bob', 'loss');
INSERT INTO public.seats VALUES ('nmp4rwhmr73p', 0, 0, 'c1ff992c8f5c199454b62d7768735111568b999be67cebdc750a13937049460e', false, NULL, 'Bob', NULL);
INSERT INTO public.seats VALUES ('nmp4rwhmr73p', 1, 1, 'ad7ed41883c52ade4979df37c51163fbad804259178bedabb038e634e42d7d2f', false, NULL, 'Ann', NULL);
INSERT INTO public.uptime VALUES (1, 1798220133.0393608, 1798220133.0393608);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (player_id, topic);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
CREATE INDEX games_by_bot_due_at ON public.games USING btree (bot_due_at) WHERE (bot_due_at IS NOT NULL);
CREATE INDEX games_by_creator ON public.games USING btree (creator, status);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_status ON public.games USING btree (status, listed);
CREATE INDEX reviews_by_status ON public.reviews USING btree (status, created_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id);
CREATE TRIGGER announce_game AFTER DELETE OR UPDATE OF version ON public.games FOR EACH ROW EXECUTE FUNCTION public.announce_game();
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
