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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alarms (
    kind text NOT NULL,
    subject text NOT NULL,
    raised_at double precision NOT NULL
);


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.counters (
    name text NOT NULL,
    label text NOT NULL,
    minute integer NOT NULL,
    amount bigint NOT NULL
);


CREATE TABLE public.dailies (
    day date NOT NULL,
    fingerprint text NOT NULL,
    code text NOT NULL,
    bbbv integer NOT NULL,
    opening integer NOT NULL,
    grade text NOT NULL,
    tries integer NOT NULL,
    rejections json NOT NULL
);


CREATE TABLE public.entries (
    id bigint NOT NULL,
    mode text NOT NULL,
    week text NOT NULL,
    name text NOT NULL,
    ms integer NOT NULL,
    bbbv integer NOT NULL,
    key_hash text NOT NULL
);


CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;


CREATE TABLE public.heartbeats (
    name text NOT NULL,
    role text NOT NULL,
    started_at double precision NOT NULL,
    seen_at double precision NOT NULL,
    job text
);


CREATE TABLE public.pool (
    id bigint NOT NULL,
    mode text NOT NULL,
    code text NOT NULL,
    document text NOT NULL
);


CREATE SEQUENCE public.pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.pool_id_seq OWNED BY public.pool.id;


CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


CREATE TABLE public.spent_tickets (
    signature text NOT NULL,
    expires_at double precision NOT NULL,
    entry_id bigint
);


ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);


ALTER TABLE ONLY public.pool ALTER COLUMN id SET DEFAULT nextval('public.pool_id_seq'::regclass);


INSERT INTO public.alembic_version VALUES ('0002');


INSERT INTO public.counters VALUES ('rechecked', 'daily', 29969885, 7);
INSERT INTO public.counters VALUES ('rechecked', 'pool', 29969885, 18);
INSERT INTO public.counters VALUES ('handed_out', 'beginner-ng', 29969885, 1);
INSERT INTO public.counters VALUES ('made', 'daily', 29969885, 57);
INSERT INTO public.counters VALUES ('on_the_spot', 'beginner-ng', 29969885, 1);
INSERT INTO public.counters VALUES ('made', 'beginner-ng', 29969885, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-ng', 29969885, 4);
INSERT INTO public.counters VALUES ('made', 'expert-ng', 29969885, 4);
INSERT INTO public.counters VALUES ('made', 'beginner-hard', 29969885, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-hard', 29969885, 4);
INSERT INTO public.counters VALUES ('made', 'expert-hard', 29969885, 4);
INSERT INTO public.counters VALUES ('worker_boards', 'vm', 29969885, 58);
INSERT INTO public.counters VALUES ('worker_jobs', 'vm', 29969885, 15);


INSERT INTO public.dailies VALUES ('2026-11-01', 'e4bfb5775cae30845c0fd86d5bf57b2b', 'ARAQCQJMAQAFQQAgCAAgIAIGAIAgBYAGpAA4IEAgAAQkEoBGAAAA4fd048f7', 55, 31, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-02', '7bd48f78bb5da9aca2aa71fac27ac769', 'ARAQBgaBBCREgKAAcACMACCAAACJgAEGBgEEAgiaAKAEAABgAAAAf9aa90d3', 57, 67, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-03', '48ba90e296b680bce2268fecef05b6c4', 'ARAQAgMgQAMAAFRBIABQgAOAER0EAIQAUAAAADACHEIIQCAAEgAA762aaf5c', 56, 41, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-04', '0acebc6ddff9328f45b2c346d010fed2', 'ARAQCglAIAHIARACAEMCACSoIOSoCEAEAAACIQACECAABKIAAgAA3200e52d', 69, 28, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-05', '52780c53a696b4bb9181281d01d3e0cc', 'ARAQBQwAAAAAS-AAoAAAACACAACAhBOANRiAlQEhAAgMAxCAAQAA6dce35f8', 54, 62, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-06', '5f7653dc8ae674fd2bcd13d2c4542eff', 'ARAQBAWRAEQEQABQDCBAAQgBABEQIiAIAQQCICIBCLAZAIBAIAAA9b0455aa', 64, 46, 'pair', 8, '{"unsolved": 6, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-07', '7bf540b08ab57de16d420b61708910ef', 'ARAQCwgICIgSQoAABCQCACAAWgMIighKAAACgAQYAIAgJAAEBQAA4db903c2', 73, 58, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-08', '61586cde9a2597f9a21852fef5323bd3', 'ARAQAw0qABAMCAEaIABAiAAAoQgWAwQQYIGIEALAIgCAAQAAAAAA53b15b7e', 63, 23, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-09', 'fa04fa64496f893951b599d16fa8d9a5', 'ARAQDAYCgAUkAAAgiBMyCBAAQBAwAABAuIQRCAAABwAigAIEBAAA7121f8b0', 74, 62, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-10', 'd9fdbcf52cc797c3cb7cf3c91df4c968', 'ARAQBQUkAAgIggAAoiAKAOEAJAIAUWAgATMCAEIgAAGAQAECAQAAaed57efe', 66, 39, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-11', 'f71bbcc8c4db5b1919880bf31ab7dd6a', 'ARAQDAkABgAAwAUQAYIAAgAAQA4EAYIAAgRFIgAEEgAIoCAmdAAAab630981', 63, 18, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-12', 'a00cc1682fa4f234c3c477ed499e49e8', 'ARAQCwkCQWEAAJFAgAAgEAwAAg1BAKAAJQgAgAEBBAioQACUAQAAb417ce42', 67, 29, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-13', '4a5d958008c99e1babe38f302917600c', 'ARAQAgyBAEiAGAAmAEQRQIoQIAQQACBAAQAISAIQBUEoAAQBCQAA97bccf63', 80, 39, 'pair', 5, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-14', '9fb64b24b7d39de04056d0f2f8bc7dc6', 'ARAQDQsgqABBECgBASAEkxRBEgBIIAkAAUAKAJAAAGQAAAQAKAAA52472adc', 72, 37, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-15', '8c985fd8e68232cc274b3e3c4c55c7ce', 'ARAQBQQQBCAgCACQBUAQAikCANgIMAAKCTLAEBCAAAAgHAAAgAAAae4f8d73', 70, 12, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-16', 'a9280752425d8a5c5d218f8e9b3ef95b', 'ARAQAwxAQAAAAEICACGgABEaAACBAAwMKYBDGCiAIRAggIACgAAA5980f9f9', 57, 34, 'pair', 13, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 5, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-17', 'efcc88bc5f28c24be3430f911fc31936', 'ARAQDQsSQAEEIEAgAJoBABCQaAQEACQDAJgACQEAAYOABAACCQAA805e7ecc', 62, 47, 'pair', 14, '{"unsolved": 6, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-18', '22164bbf4ea61a1da8bf130b030dcb8a', 'ARAQBgsAEBIATkAAXoQEAEADAEgAAIgEkCCAAAEiACEkEhBEAAAA934318de', 76, 54, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-19', '65efe9ea5f03ca41fca01b45471265c2', 'ARAQAwNBLAQAAIWBIEUCAgBIAAgiAgQaHKAAAAQIAgAsAgAAEAAA5463efc8', 72, 21, 'pair', 7, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-20', '4be2ee5ab8b29333c2c65461655f7825', 'ARAQDQkIjGHAAAgAwAIACQAAABSkEFAREACQBQRAAAgMAhggIAAAa5d40c52', 64, 21, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-24', '82b58f8679c2d7183a17357fab3e58d5', 'ARAQBQJgAEIAEBAUAA2ACKCCIAEAQAARAgiZAIIBEAiBBgHAAAAAdc3952fa', 59, 33, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-25', 'c9a804a7c35f41a12f7df7aefd6007af', 'ARAQBwcIEFCgGhAAQIAAAEIUAoAhCGAIAEAJISABBhIABCGAQAAAd41b414c', 78, 43, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-26', '415b7a241b44faa1c85ac50c8533d0e5', 'ARAQBgMgIQBAFQJaCYCkAAhAQAOcAIAQCBAIEQAEAwAAgAgQAAAAc33c08ea', 54, 26, 'pair', 8, '{"unsolved": 6, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-21', 'ce401c35aab57712da8501144bdda02d', 'ARAQAgaDAkgVAEBQiBAgYAAICAgABAAAKgCQggQYIFBAQSAAEAAA32cfa8d4', 80, 49, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-22', '5ee87ff2da5fa6d476c53fd0487e02b1', 'ARAQBQekEARYABEQQQACAAIIAQEIhgMEoAAAAABKAAigjAhEgAAA2dc15c61', 62, 57, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-23', 'dae456ba9fe82e3f44735db82c1c3cb5', 'ARAQDAiCIAQAAADIAAABAYoAAAgBIJAGCAiAogokAAoLgEBgCgAA4961a54c', 68, 21, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-24', '143142c86a0d065ef9e489aaabdd5e2e', 'ARAQBQdkgRKEAAAKAFAQkEBAEAgwAoggAEAAAICoMBEGECAgAAAA82fa7482', 62, 19, 'pair', 4, '{"unsolved": 3, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-25', 'f19bbe14239cb1c7c03b0855e69ad3b2', 'ARAQAwYoAhYAAAAAACApKBACkAJAAFgQIIAABEAkgISiAmQEQAAA8de3c857', 57, 54, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-26', '6c7a6dd4c14061e2b726c3954ddb5888', 'ARAQCgQADiSgogVAAAUQgAAQEQAABpQBEABTIDAAAAhAAgABFAAA166501b4', 65, 66, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-27', '15de12c4d2c8158f66166eeb559f5f87', 'ARAQCAYNEAAQAEVBACwAEACChUACAISABARAIQggAoAyBBkAAAAA580e5303', 62, 28, 'pair', 10, '{"unsolved": 3, "disagreement": 0, "easy": 5, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-28', '56370d8fe4f621318ef534714f9ee564', 'ARAQBwsBAPIUAAAECIxDEASggQABQEAoYAAVQFgAAAEAAAEAKAAAf80a2d0b', 58, 28, 'pair', 10, '{"unsolved": 6, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-29', '5288422ac494e4cbd597ce892e0be98b', 'ARAQBA0AAAKAoIIAEFKAAEARAgLFqAAiBAAAIEQYIYAJhAAEgAAAacb780d8', 66, 44, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-30', '3abede64d18d3849a457866826c1fb6f', 'ARAQBw0EIAAVIgAABhiBICoAAAYAI4EAAQIAAEQQAAIUEgoQEwAAf8153ec7', 62, 36, 'pair', 18, '{"unsolved": 6, "disagreement": 0, "easy": 6, "opening": 2, "bbbv": 3, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-01', 'fd9e56311d68b35c0b4d24674c663149', 'ARAQBgggAAqIRIgKwIA2IBGABAAGIAEEAAKAABEIIAACQAGAwAAAf11f7588', 58, 68, 'pair', 12, '{"unsolved": 6, "disagreement": 0, "easy": 3, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-02', 'df82a62419113421020939fa66499273', 'ARAQCAWQAIRAABAAAASQoACMQAAEYBAg0JADgAhRBABCYAYgAAAAe3216a84', 70, 66, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-03', 'e208adecaf4a70619cd7dd5b6fbe4851', 'ARAQDAiAQAAICLAAA1AFIiAAiICACQAIIhBBAAhSKgACFCCAAAAA524b7d26', 80, 18, 'pair', 16, '{"unsolved": 9, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-04', '1de3e8b9c0a7d0ba254b6d170c6707f9', 'ARAQDQxAJBCgAEFYBQEBhKBAAAAAEEAAEREAMIIIAEAAFGEQKAAA1acb4ea8', 71, 26, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-05', '7a77411855c3d935ca55b3548e0147d9', 'ARAQDQxAAJDCCQAMQIAgAASJCIIFIQBgIFAEhACAAABACAGFEAAA5af9e3e5', 53, 60, 'pair', 12, '{"unsolved": 4, "disagreement": 0, "easy": 6, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-06', '95a8062f52895fcb16a8fd065ddc27ce', 'ARAQAwYAqCQQAAjAAACIAEM6RAKBBEAAAACoDgAmBADAAAAUIAAAaa3e6ef4', 58, 40, 'pair', 6, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-07', '1e4bd012d767676beeb0a407d11dc880', 'ARAQDQbAAVEsBCEAEQFAAAAAAQCCAVKAYQMACCAgBggQABgAFAAA7fe47e27', 59, 49, 'pair', 6, '{"unsolved": 0, "disagreement": 0, "easy": 4, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-08', '548862541476f2b5728b8057e6a6266d', 'ARAQCgwCECBwgAAxAIJKEEACBmgAGAAEgQgAAECIQAAgAigGIAAAba1d8811', 72, 61, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-09', '6392cf8d68eb591be99c20e70007de87', 'ARAQCQPMApACAIEIQJIAwAAQQCAAQQAAAAAAPiACAIBGBIBKKAAA3eb99120', 58, 31, 'pair', 10, '{"unsolved": 6, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-10', 'e344f63295a800998bba905e8c3d2c08', 'ARAQDA2QAAACCAICmQBELQACgAAAzUICICAAAaAgESABBEQgAAAA01a551b4', 67, 51, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-11', '96fc577a89b10f25c71695509c899e2d', 'ARAQBgkBBBAgkAIAGACAAQKCEAgBAAGEDAACEAgQMAEnYACGGAAAda807fd4', 69, 53, 'pair', 9, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-12', 'c63e7d651b80ebc56c716d5e85033055', 'ARAQBwPQQgDAAAEIGEAAAEiCAIBBQECkhgAiEAAAAgMAAggQVgAAfcfdc3a7', 57, 23, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-13', 'ad4b4c82e740081ec527679ccdb39fdd', 'ARAQCQUggAAAAAIlAIEAANwCAAgxEACQgkFsAhAAAlQAAARAMgAA6ffbd8bd', 62, 14, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-14', 'ac39fa3512f9d3d9893babfe7d26bbcb', 'ARAQAgcgQBASAAIEGEACAIAEhAAgMDQBRwIBTAAgAQoIDAEAgAAA952b6dbe', 71, 29, 'pair', 2, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-15', 'f14c10adad527055b816c2fbe173fdef', 'ARAQBwwAEAAAAAIAICSIRAYEACAAGQAYDLQoAFIhEAAiBhggCAAA1c9c0dc2', 66, 46, 'pair', 12, '{"unsolved": 5, "disagreement": 0, "easy": 5, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-16', '862a05c267a5307ac5305849dd18611f', 'ARAQAwoICAQBIAAoCIAAMAmBgCAAgSASKCEAdAAIEABEAFAQCwAA571ed553', 66, 60, 'pair', 12, '{"unsolved": 5, "disagreement": 0, "easy": 3, "opening": 3, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-17', '3fe7c48ce6d5c6cc4041a2f9f6da55b4', 'ARAQBQogEAUAYACAgEUBQAUBAJCCgCBQQUFaAiAIQIAAAEgABAAA2203bf3a', 72, 59, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-18', 'fcb65e867b8fddf31ba9d7b97b8058e8', 'ARAQAwMFAAAIgICAQsCEBACkCAAEQAgAAUEIGAIFAAQQKEIjYAAA8c72cdc1', 67, 36, 'pair', 23, '{"unsolved": 10, "disagreement": 0, "easy": 8, "opening": 2, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-19', 'cd7c7155c2c6cbfa2944727382e67cd8', 'ARAQBQQkCoABgAAQIAAQAGRAAAkACEAgRiQACJAoYIIAxMAAggAA2fa34f6d', 66, 50, 'pair', 8, '{"unsolved": 5, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-20', 'e324a710887ac83bf53314cf01785ecf', 'ARAQBwgAgQAAAAghCBMAigIQAEQAhABkUgEAEBgSBQIAQFwEQAAAb32137d1', 69, 67, 'pair', 5, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-21', '0d561adf23672a083f2785aa4422c0d5', 'ARAQCgJMCBAARQMAQEAlAiACCAIAAICAAAZAAIQkAFCBABDCOAAAb27d0038', 59, 48, 'pair', 10, '{"unsolved": 4, "disagreement": 0, "easy": 1, "opening": 3, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-22', 'a0a2edc465d439db2ac77d7a7d4f040a', 'ARAQCwVCEIIgiAQAAABQACIiAAEwSgAgAACwQEHgAUCKACAwAgAA4a0648b5', 74, 38, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-23', 'c935499372f92a2ec84cc75b404ee310', 'ARAQBwwhAkABAAAIJwBAAoA1gBAAEIIiAKWKgQBAKAAQABSAAAAA9eca3e3f', 58, 43, 'pair', 4, '{"unsolved": 0, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-27', 'bdc1125953311510e4bda417f7a6a889', 'ARAQAgICJIIigAIJAdAAAAAIogQwAhkAhBAUAAAkJICACAAABgAA6a11548a', 62, 18, 'pair', 7, '{"unsolved": 0, "disagreement": 0, "easy": 5, "opening": 1, "bbbv": 0, "repeat": 0}');


INSERT INTO public.entries VALUES (1, 'beginner-ng', '2026-W52', 'Zoë 💣', 3900, 11, 'a2fdfa29bffc6d4c41e79ab9b7dd872ab9a4edc087a133753525c07d3b1af0c6');


INSERT INTO public.heartbeats VALUES ('scheduler', 'scheduler', 1798193158.2941651, 1798193158.2941651, NULL);
INSERT INTO public.heartbeats VALUES ('vm', 'worker', 1798193156.3876975, 1798193158.364962, 'stock_pool');


INSERT INTO public.pool VALUES (2, 'beginner-ng', 'AQkJAgYRgAACEAASAABoAAAAe5fd8497', '{"width":9,"height":9,"mines":10,"rows":["...*...**",".........",".........","...*....*",".........","......*..","*........",".........",".**.*...."],"start":{"row":2,"col":6},"bbbv":10,"opening":19,"grade":"pair","code":"AQkJAgYRgAACEAASAABoAAAAe5fd8497"}');
INSERT INTO public.pool VALUES (3, 'beginner-ng', 'AQkJAwYEAAAIBIgggSAQAAAA179556e8', '{"width":9,"height":9,"mines":10,"rows":[".....*...",".........",".........",".*.......",".*..*...*",".....*...","..*......","*..*.....","...*....."],"start":{"row":3,"col":6},"bbbv":19,"opening":36,"grade":"single","code":"AQkJAwYEAAAIBIgggSAQAAAA179556e8"}');
INSERT INTO public.pool VALUES (5, 'intermediate-ng', 'ARAQCgsCBAgEABABAgEVQRAETCAggAACgAAFAcYWIACAEIEAKAAAf6b45c50', '{"width":16,"height":16,"mines":40,"rows":["......*......*..","....*........*..","...........*....",".......*......*.",".......*...*.*.*",".*.....*...*....",".....*...*..**..","..*.......*.....","*...............","......*.*.......",".............*.*",".......***...**.","...*.**...*.....","........*.......","...*....*......*","..........*.*..."],"start":{"row":10,"col":11},"bbbv":55,"opening":30,"grade":"pair","code":"ARAQCgsCBAgEABABAgEVQRAETCAggAACgAAFAcYWIACAEIEAKAAAf6b45c50"}');
INSERT INTO public.pool VALUES (6, 'intermediate-ng', 'ARAQCQSmQAGoAEYAQAggAEAICQAQgcJACCCKkhEAABgAACAAQAAA30c59afa', '{"width":16,"height":16,"mines":40,"rows":["*.*..**..*......",".......**.*.*...",".........*...**.",".........*......","....*.....*.....",".........*......","....*.......*..*","...........*....","*......***....*.",".*..........*...","..*.....*...*.*.","*..*..*....*...*","................","...**...........","..........*.....",".........*......"],"start":{"row":9,"col":4},"bbbv":63,"opening":73,"grade":"pair","code":"ARAQCQSmQAGoAEYAQAggAEAICQAQgcJACCCKkhEAABgAACAAQAAA30c59afa"}');
INSERT INTO public.pool VALUES (8, 'expert-ng', 'AR4QAweBKEACaIIAgAKgJAQACgAAQAhKEEwKINAJIACMZSRAAmAIC4gUCQCCIAAYioyKFQYAQElRCRAAUNhAgCAA3239d6fa', '{"width":30,"height":16,"mines":99,"rows":["*......*..*.*....*............","*..**.*...*.....*.........*...","..........*.*.*.......*..*....","...*..............*.*.........",".........*..........*....*..*.","*....*.....*..**......*.*...*.","....**.*........*..*..*.......","......*...**...**..*.*..*..*..",".*............*..**.........*.","......*.***...*......*.*......","*..*........*.....*...*.......",".........**...*...*.*.*...**..","*...*.*....*.*.*.....**.......","...*.......*..*..*.*.*...*....","*..*...*.............*.*....**",".**....*......*.........*....."],"start":{"row":3,"col":7},"bbbv":215,"opening":23,"grade":"pair","code":"AR4QAweBKEACaIIAgAKgJAQACgAAQAhKEEwKINAJIACMZSRAAmAIC4gUCQCCIAAYioyKFQYAQElRCRAAUNhAgCAA3239d6fa"}');
INSERT INTO public.pool VALUES (9, 'expert-ng', 'AR4QDAgAAgwI0AAigImoISACAgAkCGEALkAEAGADACQJREABQHIYwSxBQhAIQ4IAEAAQC0EKQBBGLTgSAKAAZCIAdd638d5b', '{"width":30,"height":16,"mines":99,"rows":["..............*.....**......*.","..**.*..............*...*.*...","....*...*..**.*.*.....*....*..","*...........*.......*.........","..*..*......*....**....*......","....*.***..*...........*......",".....**...........**..........","*..*......*..*.*...*...*......",".......*.*.......***..*....**.","..**.....*..*.**...*.....*.*..","..*....*........*....*....***.","....*............*............","...*........*.**.*.....*....*.","*..*.........*.....*...**...*.","**.*..***......*..*.........*.","*..............**..*....*...*."],"start":{"row":12,"col":8},"bbbv":176,"opening":38,"grade":"pair","code":"AR4QDAgAAgwI0AAigImoISACAgAkCGEALkAEAGADACQJREABQHIYwSxBQhAIQ4IAEAAQC0EKQBBGLTgSAKAAZCIAdd638d5b"}');
INSERT INTO public.pool VALUES (11, 'beginner-hard', 'AQkJBQQABYCSkAAFAAAAAAAAed029862', '{"width":9,"height":9,"mines":10,"rows":[".........","....*.**.","......*..","*..*.*..*",".........","........*",".*.......",".........","........."],"start":{"row":5,"col":4},"bbbv":24,"opening":37,"grade":"deep","code":"AQkJBQQABYCSkAAFAAAAAAAAed029862"}');
INSERT INTO public.pool VALUES (12, 'beginner-hard', 'AQkJAgQGAEAAAAgwgoIAAAAA95284e2a', '{"width":9,"height":9,"mines":10,"rows":[".....**..","........*",".........",".........","........*",".....**..","..*.....*",".*.....*.","........."],"start":{"row":2,"col":4},"bbbv":15,"opening":44,"grade":"deep","code":"AQkJAgQGAEAAAAgwgoIAAAAA95284e2a"}');
INSERT INTO public.pool VALUES (14, 'intermediate-hard', 'ARAQCQsEAQAEIZgERMEABAGAQJAIAABkBFBAIVAAAAGMAAICoAAA28b794ad', '{"width":16,"height":16,"mines":40,"rows":[".....*.........*",".............*..","..*....**..**...",".....*...*...*..","**.....*........",".....*.........*","*........*......","*..*........*...","................",".**..*.......*..",".*.*.....*......","..*....*.*.*....","................",".......**...**..","..............*.","......*.*.*....."],"start":{"row":9,"col":11},"bbbv":53,"opening":38,"grade":"deep","code":"ARAQCQsEAQAEIZgERMEABAGAQJAIAABkBFBAIVAAAAGMAAICoAAA28b794ad"}');
INSERT INTO public.pool VALUES (15, 'intermediate-hard', 'ARAQBwgKAAAECYAFIJEAAQBEAIIggAwgAAEBAUgGJBEIKEACFAAAcdc45d46', '{"width":16,"height":16,"mines":40,"rows":["....*.*.........",".............*..","....*..**.......",".....*.*..*.....","*..*...*........",".......*........",".*...*..........","*.....*...*.....","*...........**..","..*.............",".......*.......*",".......*.*..*...",".....**...*..*..","...*...*....*...","..*.*....*......","......*....*.*.."],"start":{"row":7,"col":8},"bbbv":70,"opening":20,"grade":"deep","code":"ARAQBwgKAAAECYAFIJEAAQBEAIIggAwgAAEBAUgGJBEIKEACFAAAcdc45d46"}');
INSERT INTO public.pool VALUES (17, 'expert-hard', 'AR4QCggjFFhWEAWABAACgAAAYIRD4QBgEEYCCCphBIAhBcaAIAIgwBcCQgAgCAIIEUBQGEULUA6AAhBBAAAygAEA3cc111a1', '{"width":30,"height":16,"mines":99,"rows":["..*...**...*.*...*.**....*.*.*","*....*.........*.**...........",".*................*.*.........","...............**.....*....*..",".*....*****....*.........**...",".....*.....*...**.......*.....","*.....*.*.*..**....*.....*..*.","........*....*.....*.***...**.","*.........*...........*...*...","..**.........*.***......*..*..","..*...........*.........*.....","....*.....*......*...*.*......",".*.*.......**....*...*.*....*.","**.*.*........***.*...........","..*....*.....*.....*..........","........**..*.*..............*"],"start":{"row":10,"col":8},"bbbv":132,"opening":71,"grade":"deep","code":"AR4QCggjFFhWEAWABAACgAAAYIRD4QBgEEYCCCphBIAhBcaAIAIgwBcCQgAgCAIIEUBQGEULUA6AAhBBAAAygAEA3cc111a1"}');
INSERT INTO public.pool VALUES (18, 'expert-hard', 'AR4QCRagEISgCACCBJRICCIQAiMAPogcCFwCKBABDKACiAQAEDAEACmCAAEUAEAgYVwDBDBEAAHAjDCJAoQAQjIAd6366095', '{"width":30,"height":16,"mines":99,"rows":["*.*........*....*....*..*.*...","......*...........*.....*.....",".*..*..*.*...*..*.......*.....","*...*....*..........*...*...**","..........*****.*...*......***","......*....*.***........*...*.","*......*...........*....**..*.","*...........*.*...*........*..","...........*......**.........*","............*.*..**.....*.....","...........*...*.*...........*","........*......**....*.*.***..","......**.....*....**.....*...*",".................***......*...","**....**....*...*..*......*.*.","...*...........*....*...**..*."],"start":{"row":9,"col":22},"bbbv":148,"opening":36,"grade":"deep","code":"AR4QCRagEISgCACCBJRICCIQAiMAPogcCFwCKBABDKACiAQAEDAEACmCAAEUAEAgYVwDBDBEAAHAjDCJAoQAQjIAd6366095"}');
INSERT INTO public.pool VALUES (19, 'beginner-ng', 'AQkJAgWOAAQAAQABCABCAAAAeb205b31', '{"width":9,"height":9,"mines":10,"rows":["*...***..",".........","...*.....",".........","...*.....",".........",".*....*..",".........",".*....*.."],"start":{"row":2,"col":5},"bbbv":10,"opening":33,"grade":"single","code":"AQkJAgWOAAQAAQABCABCAAAAeb205b31"}');
INSERT INTO public.pool VALUES (20, 'intermediate-ng', 'ARAQCQLA8AIAUQoQ4YYAACgTACAgAAIIaAAAAAyBAQAAYIAAAAAAbe475e94', '{"width":16,"height":16,"mines":40,"rows":["**......****....","......*.........",".*.*...*....*.*.","...*....***....*","*....**.........","..........*.*...","...*..**........","..*.......*.....","..............*.","....*....**.*...","................","............**..","*......*.......*","................",".**.....*.......","................"],"start":{"row":9,"col":2},"bbbv":80,"opening":67,"grade":"single","code":"ARAQCQLA8AIAUQoQ4YYAACgTACAgAAIIaAAAAAyBAQAAYIAAAAAAbe475e94"}');
INSERT INTO public.pool VALUES (21, 'expert-ng', 'AR4QBAoACIGISIEAIEM4AAgAAMATCAiDUAQBABJBYgEABhEooBIEYQAEQYhshQEF4AgwBAuQAA7AgBCDAAhBCisAb787cca0', '{"width":30,"height":16,"mines":99,"rows":["............*...*......**...*.","...*..*...*......*..........*.",".....*....**..***.............","..*...................**......","...*..**....*.......*...*.....","**.*.*.........*.........*....",".......*..*..*.....*.**...*...",".....*.............**....*...*","..*.*...*.*........*..*......*","...**....*.............*...*..","...**...*....**.**..*....*.*..",".....*.....*.****.........*...","..**.........*......*.***..*..","..............***.**......*...",".......*....*.....**..........","..*....*.....*....*.*...*.*.**"],"start":{"row":4,"col":10},"bbbv":164,"opening":12,"grade":"pair","code":"AR4QBAoACIGISIEAIEM4AAgAAMATCAiDUAQBABJBYgEABhEooBIEYQAEQYhshQEF4AgwBAuQAA7AgBCDAAhBCisAb787cca0"}');
INSERT INTO public.pool VALUES (22, 'beginner-hard', 'AQkJBQQAJIQBICAAAwAAgAAAb2d3ee19', '{"width":9,"height":9,"mines":10,"rows":[".........",".*..*..*.","...*.....","....*..*.","......*..",".........","........*","*........","........*"],"start":{"row":5,"col":4},"bbbv":29,"opening":43,"grade":"deep","code":"AQkJBQQAJIQBICAAAwAAgAAAb2d3ee19"}');
INSERT INTO public.pool VALUES (23, 'intermediate-hard', 'ARAQBg0EAAACAB0iApUoQEBAIIwAjIAAEUAAgNAKAFAEAAAADAAA5d6b419d', '{"width":16,"height":16,"mines":40,"rows":[".....*..........","..............*.","...........***.*","..*...*.......*.","*..*.*.*..*.*...",".*.......*......",".*........*.....","*...**..........","*...**..*.......","...........*...*",".*..............","*.......**.*....","....*.*.........",".*.*.........*..","................","............**.."],"start":{"row":6,"col":13},"bbbv":59,"opening":44,"grade":"deep","code":"ARAQBg0EAAACAB0iApUoQEBAIIwAjIAAEUAAgNAKAFAEAAAADAAA5d6b419d"}');
INSERT INTO public.pool VALUES (24, 'expert-hard', 'AR4QCA8gBhAhgEoBIBAAhgRBAgEADRCIaQIABgFjEAAhCQoAAAIC1gCAjmQADAMCgiggvGAgKgE5IAgAs1gEAAEAa71a3292', '{"width":30,"height":16,"mines":99,"rows":["..*..........**....*......*...",".**........*..*.*........*..*.",".......*............*....**...","...*...*.....*......*........*","............**.*...*....*...*.","...**.*..*......*.............",".**........*.**...**...*......","........*....*....*..*....*.*.","......................*.......","*.**.*.**.........*.......*...","***..**..*..............**....","....**......*.*.....*...*.*...","..*.....*.****...**.......*...","....*.*.*........*..***..*..*.","........*...........*.**..**.*",".**........*.................*"],"start":{"row":8,"col":15},"bbbv":151,"opening":40,"grade":"deep","code":"AR4QCA8gBhAhgEoBIBAAhgRBAgEADRCIaQIABgFjEAAhCQoAAAIC1gCAjmQADAMCgiggvGAgKgE5IAgAs1gEAAEAa71a3292"}');


INSERT INTO public.secrets VALUES ('secret', 'oC2wqEXlqjOBiQZ4J8E7ECg3LamjUz6HNa_qrQ3aars');


INSERT INTO public.spent_tickets VALUES ('a49e672d2a1a88cf0a8f5d98f3332a74', 1798797957.274, 1);


SELECT pg_catalog.setval('public.entries_id_seq', 1, true);


SELECT pg_catalog.setval('public.pool_id_seq', 24, true);


ALTER TABLE ONLY public.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (kind, subject);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name, label, minute);


ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.spent_tickets
    ADD CONSTRAINT spent_tickets_pkey PRIMARY KEY (signature);


CREATE UNIQUE INDEX dailies_never_repeat ON public.dailies USING btree (fingerprint);


CREATE INDEX entries_fastest_first ON public.entries USING btree (mode, week, ms, id);


CREATE INDEX pool_by_mode ON public.pool USING btree (mode, id);


CREATE INDEX spent_tickets_by_expiry ON public.spent_tickets USING btree (expires_at);


