// The yardstick: a stock Express app that only echoes its body.
import express from 'express';

const app = express();
app.use(express.json());
app.post('/echo', (request, response) => response.json(request.body));
const server = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
