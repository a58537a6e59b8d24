SELECT userid, avg(abs(rating - previous)) AS swing
FROM (SELECT userid, rating, lag(rating) OVER (PARTITION BY userid ORDER BY "timestamp", movieid) AS previous FROM ratings)
GROUP BY userid ORDER BY swing DESC LIMIT 10;
