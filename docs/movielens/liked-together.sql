WITH loved AS (SELECT userid, movieid FROM ratings WHERE rating = 5)
SELECT one.movieid AS first_movie, other.movieid AS second_movie, count(*) AS fans
FROM loved one JOIN loved other ON one.userid = other.userid AND one.movieid < other.movieid
GROUP BY one.movieid, other.movieid
ORDER BY fans DESC LIMIT 25;
